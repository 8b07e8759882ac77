// A special rule's settings as phrases, from which each kind builds its sentences.
#pragma once

#include "app/text/selector_wording.h"

#include <QCoreApplication>

namespace acies::text {

class RuleWording {
    Q_DECLARE_TR_FUNCTIONS(RuleWording)

public:
    RuleWording(const RuleSetting& rule, const Scenario& scenario);

    /// Empty for a kind that has no wording.
    QString sentences();

private:
    // Each is in a file of special/.
    void combat();
    void movement();
    void cardsAndTurns();
    void epicAndDeck();
    void terrain();
    void victory();
    void greatBattles();

    bool is(std::string_view kind) const { return m_rule.kind == kind; }
    void say(const QString& pattern, const QStringList& arguments = {});
    /// Whether a parameter is set to anything but nothing.
    bool has(std::string_view key) const;
    bool flag(std::string_view key) const { return m_settings.flag(key); }
    int count(std::string_view key) const { return m_settings.number(key); }
    QString number(std::string_view key) const { return QString::number(count(key)); }
    const std::string& word(std::string_view key) const { return m_settings.text(key); }

    QString who(std::string_view key = "who", bool leadersToo = false) const {
        return m_selectors.who(m_settings.record(key), leadersToo);
    }
    /// The army that a record names, or "each side".
    QString army(const Settings& record, std::string_view key = "army") const {
        return m_selectors.army(record.text(key));
    }
    QString army() const { return army(m_settings); }
    QString sideOfWho() const { return army(m_settings.record("who")); }
    QString where(std::string_view key = "where") const { return whereOf(m_settings.record(key)); }
    QString whereOf(const Settings& record) const { return m_selectors.where(record); }
    QStringList names(std::string_view vocabulary, std::string_view key) const;
    QString anyLeader(std::string_view key = "leaders") const;
    QString cards(std::string_view key = "cards") const { return oneOf(names("card", key)); }
    QString terrainName(const std::string& kind) const { return m_selectors.terrainName(kind); }
    void sayTerrainEffects();
    void sayTimeUp();

    const RuleSetting& m_rule;
    const Scenario& m_scenario;
    SelectorWording m_selectors;
    Settings m_settings;
    QStringList m_sentences;
};

} // namespace acies::text

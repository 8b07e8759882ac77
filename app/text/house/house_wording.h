// One clause of a house rule in words: as a whole sentence, or part by part for the editor.
#pragma once

#include "app/text/selector_wording.h"
#include "model/house/language.h"

namespace acies::text {

class HouseWording {
    Q_DECLARE_TR_FUNCTIONS(HouseWording)

public:
    HouseWording(const Scenario& scenario, const Settings& clause);

    QString sentence();
    /// What comes before the clauses of a rule that is a card.
    static QString ownCard(const RuleSetting& rule);

    // Each leaves out the parts that it holds.
    QString head() const { return headWith({}); }
    QString condition(const Settings& entry);
    QString effect(const Settings& entry);

private:
    using Entries = std::vector<Settings>;

    QString headWith(const QString& pieces) const;
    QString withLimits(const QString& phrase) const;
    /// A condition as a few words that can open a sentence, such as "from turn 8"; empty if it has none.
    QString circumstance(const Settings& entry) const;
    QStringList conditions(const Entries& entries);
    QString effects(const Entries& entries);
    /// The effects that another holds, in brackets if there are several.
    QString nested(const Entries& entries);
    QString anyCondition(const Settings& entry);
    QString comparison(house::Part part, const Settings& stated) const;
    QString quantity(const Settings& entry) const;

    // effect_wording.cpp
    QString anyEffect(const Settings& entry);
    QString line(house::Part part, const Settings& stated) const;
    QString faces(const Settings& stated) const;
    QString permission(house::Part part, const Words& acts) const;
    QString flow(house::Part part, const Settings& stated);
    QString deed(house::Part part, const Settings& stated) const;
    QString change(const QString& what, const Settings& stated) const;
    static QString markers(const QString& holder, const Settings& stated);
    QString timesEach(const QString& phrase, const Settings& stated) const;

    const Scenario& m_scenario;
    const house::Language& m_language;
    Settings m_clause;
    SelectorWording m_selectors;
    bool m_isTenSided;
    /// Whom the lines of the clause are about.
    QString m_subject;
    bool m_isShallow = false;
};

} // namespace acies::text

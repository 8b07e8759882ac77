#pragma once

#include "app/forms/form.h"
#include "app/referee/chart_editor.h"
#include "app/referee/referee.h"
#include "app/referee/unit_palette.h"
#include "model/files/battle/quick_ruling.h"

namespace acies::referee {

/// A ruling with no board: whose rules, the two units, and their circumstances. It remembers the last choices.
class QuickRulingForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    /// The games by themselves, then each battle in the library.
    Q_PROPERTY(acies::ui::RowModel* sources MEMBER m_sources CONSTANT)
    Q_PROPERTY(QString source MEMBER m_sourceName NOTIFY changed)
    /// The action, the unit that makes it, and its target.
    Q_PROPERTY(acies::forms::Form* form MEMBER m_form CONSTANT)
    Q_PROPERTY(acies::forms::Form* actor MEMBER m_actor CONSTANT)
    Q_PROPERTY(acies::forms::Form* target MEMBER m_target CONSTANT)
    /// The blocks or counters that those two are picked from, and their armies' names.
    Q_PROPERTY(acies::ui::RowModel* actorUnits MEMBER m_actorUnits CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* targetUnits MEMBER m_targetUnits CONSTANT)
    Q_PROPERTY(QStringList armies MEMBER m_armies NOTIFY changed)
    /// The index of the army that acts.
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)
    /// The pairs that were last rolled for, the latest first.
    Q_PROPERTY(acies::ui::RowModel* pairs MEMBER m_pairs CONSTANT)
    Q_PROPERTY(acies::referee::Referee* referee READ referee CONSTANT)

public:
    QuickRulingForm(const ChartEditor& charts, QObject* parent);

    Referee* referee() const { return m_referee; }
    /// Reads the library, and takes up the last choices if it has none yet.
    void show();
    /// Takes up a battle's rules, armies and leaders, and lists it among the sources.
    void useBattle(const Scenario& scenario);
    void retranslate();
    /// Begins the ruling again.
    Q_INVOKABLE void restart();
    Q_INVOKABLE void pickSource(int row);
    /// The role is 0 for the unit that acts, and 1 for its target.
    Q_INVOKABLE void pickUnit(int role, int row);
    Q_INVOKABLE void pickPair(int row);
    Q_INVOKABLE void swapSides();
    QByteArray fileText() const { return m_ruling->text(m_table->record().history()); }

signals:
    void changed();

private:
    /// For the record with that key, or with none for all the other choices.
    forms::Form* formOf(const std::string& part);
    void useSource(const QString& id);
    int sideOf(int role, const Settings& chosen) const;
    void listUnits();
    QString pairsKey() const;
    void rememberPair();
    void listPairs();

    const ChartEditor& m_charts;
    ui::Rows<ui::LabelRow>* m_sources = new ui::Rows<ui::LabelRow>(this);
    /// One for each of those: a scenario's path or id, or = and a rule set.
    QStringList m_sourceIds;
    Referee* m_referee;
    std::unique_ptr<table::Table> m_table;
    /// The file of the battle that was last in view.
    QString m_inView;
    /// The armies of the battle of Great Battles of History that was last in view.
    std::optional<std::array<Army, 2>> m_counters;
    std::array<std::vector<PaletteUnit>, 2> m_palettes;
    ui::Rows<UnitRow>* m_actorUnits = new ui::Rows<UnitRow>(this);
    ui::Rows<UnitRow>* m_targetUnits = new ui::Rows<UnitRow>(this);
    ui::Rows<PairRow>* m_pairs = new ui::Rows<PairRow>(this);
    QStringList m_armies{QString(), QString()};
    int m_side = 0;
    QString m_sourceId;
    QString m_sourceName;
    Scenario m_base;
    std::string m_basedOn;
    Settings m_chosen;
    std::optional<files::QuickRuling> m_ruling;
    forms::Form* m_form = formOf({});
    forms::Form* m_actor = formOf("by");
    forms::Form* m_target = formOf("target");
};

} // namespace acies::referee

#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/table_watcher.h"

namespace acies::referee {

/// The battle's special rules and its game's own, to be searched.
class RuleBook : public acies::referee::TableWatcher {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)

public:
    using TableWatcher::TableWatcher;

    /// Lists the rules that hold each of those words, in their id or their text.
    Q_INVOKABLE void search(const QString& words);

private:
    void follow() override {}

    ui::Rows<LineRow>* m_rows = new ui::Rows<LineRow>(this);
};

} // namespace acies::referee

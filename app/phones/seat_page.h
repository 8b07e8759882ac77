#pragma once

#include "app/phones/links.h"
#include "app/phones/page.h"
#include "app/phones/quick_panel.h"
#include "app/phones/table_pictures.h"

namespace acies::phones {

/// One phone at one seat. Its tabs are the table, the quick ruling, the battle's rules and, for the referee,
/// the seats.
class SeatPage : public Page {
    Q_OBJECT

public:
    /// All that it is given must outlive it.
    SeatPage(table::Table& table, Chair chair, TablePictures& pictures, Gallery& gallery, Links& links);

private:
    QJsonObject json(const QString& tab) override;
    void act(const QJsonObject& action) override;
    QJsonObject boardJson();
    QJsonObject battleJson();
    QJsonArray seatsJson();
    void touchBoard(const QJsonObject& action);
    QuickPanel& quick();
    bool isTurned() const;

    table::Table& m_table;
    Chair m_chair;
    TablePictures& m_pictures;
    Gallery& m_gallery;
    Links& m_links;
    Panel m_panel;
    std::optional<QuickPanel> m_quick;
};

} // namespace acies::phones

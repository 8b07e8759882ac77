#pragma once

#include "app/phones/board_pictures.h"
#include "app/table/table.h"

namespace acies::phones {

/// The boards that one table's phones share: one for each language and way up.
class TablePictures {
public:
    TablePictures(const table::Table& table, Gallery& gallery) : m_table(table), m_gallery(gallery) {}

    // Both are in the language in use.
    BoardPictures& present(bool isTurned);
    BoardPictures& setUp(bool isTurned);

private:
    using Boards = std::map<std::pair<QString, bool>, BoardPictures>;

    BoardPictures& among(Boards& boards, bool isTurned);

    const table::Table& m_table;
    Gallery& m_gallery;
    Boards m_present;
    Boards m_setUp;
};

} // namespace acies::phones

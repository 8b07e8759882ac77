#pragma once

#include "app/table/table.h"

namespace acies::phones {

/// A seat that a phone can be invited to.
struct Chair {
    static constexpr const char* both = "both";
    static constexpr const char* referee = "referee";
    static constexpr const char* watcher = "watcher";

    /// An army's own id, with a general's section after it; or one of the three above.
    QString id;
    Seat seat;
};

/// Where Acies deals, no phone is for both armies.
std::vector<Chair> chairsOf(const table::Table& table);
QString nameOf(const Chair& chair, const table::Table& table);

} // namespace acies::phones

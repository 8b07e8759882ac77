#include "model/files/battle/migration.h"

#include "model/play/options.h"

namespace acies::files {
namespace {

void toRevision2(Position& position) {
    constexpr std::string_view old = "reckoned";
    for (auto& [key, value] : position)
        if (const std::size_t at = value.find(old); key.ends_with(".marks") && at != std::string::npos)
            value.replace(at, old.size(), "move-judged");
}

} // namespace

Position migrated(Position position, int from, int to) {
    constexpr std::array steps{toRevision2};
    static_assert(steps.size() + 1 == latestRevision);
    for (int revision = from; revision < to; ++revision)
        steps.at(revision - 1)(position);
    return position;
}

} // namespace acies::files

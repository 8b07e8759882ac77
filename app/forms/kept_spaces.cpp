#include "app/forms/kept_spaces.h"

#include <algorithm>

namespace acies::forms {

QString withSpacesKept(const QString& before, QString typed) {
    typed.remove(u'\r');
    const auto isShownAs = [](QChar own, QChar shown) {
        return own == shown || (own == QChar::Nbsp && shown == u' ') ||
               (own == QChar::LineSeparator && shown == u'\n');
    };
    const qsizetype head = std::ranges::mismatch(before, std::as_const(typed), isShownAs).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, typed.crbegin(), typed.crend() - head, isShownAs)
            .first -
        before.rbegin();
    return before.first(head) + typed.sliced(head, typed.size() - head - tail) + before.last(tail);
}

} // namespace acies::forms

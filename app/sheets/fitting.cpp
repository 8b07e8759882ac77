#include "app/sheets/fitting.h"

namespace acies::sheets {
namespace {

/// A last page with less on it than this looks like a slip.
constexpr qreal leastFill = 0.4;

struct Attempt {
    Fit fit;
    std::vector<Page> pages;
    qreal lastFill = 0;
};

} // namespace

void addFitted(Document& document, std::span<const Fit> fits, const std::function<void(Composer&)>& add,
               bool isLandscape) {
    const auto setWith = [&](const Fit& fit) {
        Document trial{.paper = document.paper};
        Composer composer(trial, isLandscape, fit);
        add(composer);
        const qreal fill = composer.room().top() / trial.sizeOf({.isLandscape = isLandscape}).height();
        return Attempt{fit, std::move(trial.pages), fill};
    };
    Attempt best = setWith(fits.front());
    for (const Fit& fit : fits.subspan(1)) {
        if (best.pages.size() == 1)
            break;
        if (Attempt other = setWith(fit); other.pages.size() < best.pages.size())
            best = std::move(other);
    }
    // Shorter pages hand more on to the last one.
    constexpr qreal step = 30 * point;
    for (Fit fit = best.fit; best.pages.size() > 1 && best.lastFill < leastFill && fit.foot < 8 * step;) {
        fit.foot += step;
        if (Attempt other = setWith(fit);
            other.pages.size() == best.pages.size() && other.lastFill > best.lastFill)
            best = std::move(other);
    }
    document.pages.insert(document.pages.end(), best.pages.begin(), best.pages.end());
}

} // namespace acies::sheets

// The setup sheet. All of these need a QGuiApplication.
#pragma once

#include "model/scenario/scenario.h"

#include <QImage>
#include <QPageSize>

namespace acies::sheets {

/// Each scenario begins a page.
QByteArray sheetsAsPdf(const std::vector<Scenario>& scenarios, QPageSize::PageSizeId paper);
/// The same pages as pictures of that width.
QList<QImage> sheetAsImages(const Scenario& scenario, QPageSize::PageSizeId paper, int width);

QByteArray mapAsPng(const Scenario& scenario);
QByteArray mapAsSvg(const Scenario& scenario);

/// The paper of the system's country.
QPageSize::PageSizeId usualPaper();

} // namespace acies::sheets

// The setup sheet. All of these need a QGuiApplication.
#pragma once

#include "app/paint/scene.h"
#include "app/sheets/column_flow.h"

#include <QImage>
#include <QPageSize>

namespace acies::sheets {

/// Each scenario begins a page.
QByteArray sheetsAsPdf(const std::vector<Scenario>& scenarios, QPageSize::PageSizeId paper);
/// A page of the same form, with another map and text.
QByteArray reportAsPdf(const Scenario& scenario, const paint::Scene& scene,
                       const std::vector<Paragraph>& paragraphs, QPageSize::PageSizeId paper);
/// A setup sheet's pages as pictures of that width.
QList<QImage> sheetAsImages(const Scenario& scenario, QPageSize::PageSizeId paper, int width);

QByteArray mapAsPng(const Scenario& scenario);
QByteArray mapAsSvg(const Scenario& scenario);

/// The paper of the system's country.
QPageSize::PageSizeId usualPaper();

} // namespace acies::sheets

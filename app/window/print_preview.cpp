#include "app/window/print_preview.h"

#include "app/sheets/setup_sheet.h"

namespace acies::window {
namespace {

QPageSize::PageSizeId paperOf(bool letter) {
    return letter ? QPageSize::Letter : QPageSize::A4;
}

} // namespace

PrintPreview::PrintPreview(QObject* parent)
    : QObject(parent),
      m_pages(new RowModel({{"page", QImage()}, {"proportion", 1.0}}, this)),
      m_letter(sheets::usualPaper() == QPageSize::Letter) {}

void PrintPreview::show(const Scenario& scenario) {
    if (m_pages->count() > 0 && scenario == m_scenario)
        return;
    m_scenario = scenario;
    layOut();
}

void PrintPreview::setLetter(bool letter) {
    if (std::exchange(m_letter, letter) == letter)
        return;
    layOut();
    emit letterChanged();
}

void PrintPreview::layOut() {
    constexpr int width = 1400;
    RowModel::Rows rows;
    for (const QImage& page : sheets::sheetAsImages(m_scenario, paperOf(m_letter), width))
        rows.append({{"page", page}, {"proportion", static_cast<double>(page.height()) / width}});
    m_pages->setRows(rows);
}

QByteArray PrintPreview::exported(const QString& suffix) const {
    if (suffix == u"pdf")
        return sheets::sheetsAsPdf({m_scenario}, paperOf(m_letter));
    return suffix == u"png" ? sheets::mapAsPng(m_scenario) : sheets::mapAsSvg(m_scenario);
}

} // namespace acies::window

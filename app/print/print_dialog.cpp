#include "app/print/print_dialog.h"

#include "app/text/language.h"

#include <QPrintDialog>
#include <QPrinter>

namespace acies::print {

PrintDialog::PrintDialog(ui::Messages& messages) : m_messages(messages) {}

PrintDialog::~PrintDialog() = default;

void PrintDialog::show(const sheets::Document& document, const QString& language) {
    if (!m_printer)
        m_printer = std::make_unique<QPrinter>(QPrinter::HighResolution);
    m_printer->setFullPage(true);
    m_printer->setPageSize(QPageSize(document.paper));
    m_printer->setDocName(document.title);
    m_printer->setColorMode(document.ink == paint::Ink::Colour ? QPrinter::Color : QPrinter::GrayScale);
    const int pages = static_cast<int>(document.pages.size());
    auto* dialog = new QPrintDialog(m_printer.get());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->setMinMax(1, pages);
    QObject::connect(dialog, &QDialog::accepted, &m_messages, [this, document, language, pages] {
        const text::InLanguage inLanguage(language);
        const int last = m_printer->toPage() > 0 ? std::min(m_printer->toPage(), pages) : pages;
        if (!sheets::print(document, *m_printer, std::clamp(m_printer->fromPage(), 1, last) - 1, last - 1))
            m_messages.complain(tr("The printer did not take the pages."));
    });
    dialog->show();
}

} // namespace acies::print

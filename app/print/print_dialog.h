#pragma once

#include "app/sheets/document.h"
#include "app/ui/messages.h"

#include <QCoreApplication>

#include <memory>

class QPrinter;

namespace acies::print {

/// Asks for a printer and for pages, and prints them. It remembers the printer.
class PrintDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)

public:
    explicit PrintDialog(ui::Messages& messages);
    ~PrintDialog();
    Q_DISABLE_COPY_MOVE(PrintDialog)

    /// `language` is that of the document, whose pages put some words together as they are drawn.
    void show(const sheets::Document& document, const QString& language);

private:
    ui::Messages& m_messages;
    std::unique_ptr<QPrinter> m_printer;
};

} // namespace acies::print

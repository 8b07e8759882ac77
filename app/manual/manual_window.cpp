#include "app/manual/manual_window.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace acies::manual {

ManualWindow::ManualWindow() {
    setWindowTitle(tr("The Acies manual"));
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(900, 680);

    auto* back = new QPushButton(tr("Back"), this);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, m_browser, &ManualBrowser::backward);
    connect(m_browser, &ManualBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    auto* contents = new QPushButton(tr("Contents"), this);
    connect(contents, &QPushButton::clicked, this, [this] { open(QStringLiteral("README")); });
    auto* search = new QLineEdit(this);
    search->setPlaceholderText(tr("Search the manual, which is in English"));
    search->setAccessibleName(search->placeholderText());
    connect(search, &QLineEdit::returnPressed, this, [this, search] { m_browser->showSearch(search->text()); });

    auto* page = new QVBoxLayout(this);
    auto* bar = new QHBoxLayout;
    page->addLayout(bar);
    bar->addWidget(back);
    bar->addWidget(contents);
    bar->addWidget(search, 1);
    page->addWidget(m_browser);
}

void ManualWindow::open(const QString& page) {
    m_browser->showPage(page);
    m_browser->setFocus();
    show();
    raise();
    activateWindow();
}

} // namespace acies::manual

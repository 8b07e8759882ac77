#pragma once

#include "app/manual/manual_browser.h"

namespace acies::manual {

/// A window of its own, so that a walk-through can be followed beside the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    ManualWindow();

    /// See ManualBrowser::showPage().
    void open(const QString& page);

private:
    ManualBrowser* m_browser = new ManualBrowser(this);
};

} // namespace acies::manual

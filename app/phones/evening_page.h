#pragma once

#include "app/phones/gallery.h"
#include "app/phones/page.h"
#include "app/phones/scoreboard.h"

namespace acies::phones {

/// The evening in a browser: for a projector, or for an organiser who has no window.
class EveningPage : public Page {
    Q_OBJECT

public:
    EveningPage(club::Evening& evening, bool organises, Gallery& gallery, Links& links);

private:
    QJsonObject json(const QString& tab) override;
    void act(const QJsonObject& action) override;

    club::Evening& m_evening;
    bool m_organises;
    Gallery& m_gallery;
    Links& m_links;
    Scoreboard m_board{m_evening, this};
    QString m_refusal;
};

} // namespace acies::phones

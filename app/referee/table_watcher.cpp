#include "app/referee/table_watcher.h"

namespace acies::referee {

void TableWatcher::setReferee(Referee* referee) {
    if (m_referee)
        m_referee->disconnect(this);
    m_referee = referee;
    if (referee != nullptr)
        connect(referee, &Referee::changed, this, &TableWatcher::follow);
    follow();
}

} // namespace acies::referee

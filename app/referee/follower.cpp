#include "app/referee/follower.h"

namespace acies::referee {

void Follower::setReferee(Referee* referee) {
    if (m_referee)
        m_referee->disconnect(this);
    m_referee = referee;
    if (referee != nullptr)
        connect(referee, &Referee::changed, this, &Follower::follow);
    follow();
}

} // namespace acies::referee

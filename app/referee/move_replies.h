#pragma once

#include "model/systems/move_question.h"

#include <QString>

namespace acies::referee {

QString labelOf(const MoveQuestion& question, const MoveQuestion::Reply& reply);

} // namespace acies::referee

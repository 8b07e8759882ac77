#include "app/referee/move_replies.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

struct MoveReply {
    Q_DECLARE_TR_FUNCTIONS(MoveReply)
};

} // namespace

QString labelOf(const MoveQuestion& question, const MoveQuestion::Reply& reply) {
    if (reply.least == 0)
        return reply.most == 0 ? MoveReply::tr("It has not moved")
                               : MoveReply::tr("It moved %n hex(es) or less", nullptr, reply.most);
    if (reply.least == 1 && question.replies.size() == 2)
        return MoveReply::tr("It moved");
    return reply.least == reply.most ? MoveReply::tr("It moved %n hex(es)", nullptr, reply.least)
                                     : MoveReply::tr("It moved %n hex(es) or more", nullptr, reply.least);
}

} // namespace acies::referee

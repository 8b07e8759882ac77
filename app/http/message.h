#pragma once

#include <QByteArray>
#include <QString>
#include <QUrlQuery>

namespace acies::http {

struct Request {
    bool isPost = false;
    QString path;
    QUrlQuery query;
    /// The bearer's token.
    QString key;
    QByteArray body;
    /// The handler may leave it unanswered for now.
    bool mayWait = false;
};

struct Response {
    int status = 200;
    QByteArray type;
    QByteArray body;
    /// What is at this path never changes, so a browser may keep it.
    bool isLasting = false;
};

} // namespace acies::http

#pragma once

#include <QHostAddress>
#include <vector>

namespace acies::phones {

struct Network {
    QString name;
    QHostAddress address;
};

/// The laptop's IPv4 networks. Last comes its own loopback, which no phone can reach.
std::vector<Network> networks();
/// The address itself; or, for one that stands for all of them, the first network's.
QHostAddress reachableAt(const QHostAddress& address);

} // namespace acies::phones

#include "app/phones/networks.h"

#include <QNetworkInterface>

namespace acies::phones {

std::vector<Network> networks() {
    std::vector<Network> found;
    for (const QList<QNetworkInterface> devices = QNetworkInterface::allInterfaces();
         const QNetworkInterface& device : devices) {
        for (const QList<QNetworkAddressEntry> entries = device.addressEntries();
             const QNetworkAddressEntry& entry : entries)
            if (device.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                found.insert(device.type() == QNetworkInterface::Wifi ? found.begin() : found.end(),
                             {device.humanReadableName(), entry.ip()});
    }
    found.push_back({{}, QHostAddress::LocalHost});
    return found;
}

QHostAddress reachableAt(const QHostAddress& address) {
    return address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6 ? networks().front().address
                                                                                : address;
}

} // namespace acies::phones

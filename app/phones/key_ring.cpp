#include "app/phones/key_ring.h"

#include "app/home/folders.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace acies::phones {
namespace {

QString keysSetting(const QString& path) {
    return "keys/" + settingFor(QFileInfo(path).absoluteFilePath());
}

} // namespace

QString newKey() {
    return QString::asprintf("%016llx%016llx", QRandomGenerator::system()->generate64(),
                             QRandomGenerator::system()->generate64());
}

QSettings privateSettings() {
    const QDir folder = home::ownFolder("phones");
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return QSettings(folder.filePath(QStringLiteral("keys.ini")), QSettings::IniFormat);
}

QString settingFor(const QString& text) {
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
}

void KeyRing::add(QObject* owner, const QString& path, bool isNew) {
    if (has(owner)) {
        if (Keys& keys = m_owners[owner]; std::exchange(keys.path, path) != path)
            keep(keys);
        return;
    }
    const Keys keys{owner, path, isNew ? QVariantMap() : privateSettings().value(keysSetting(path)).toMap()};
    for (const auto& [role, key] : keys.byRole.asKeyValueRange())
        m_holders[settingFor(key.toString())] = {owner, role};
    m_owners[owner] = keys;
    // An earlier file of that name may have left its keys behind.
    if (isNew)
        keep(keys);
}

void KeyRing::remove(const QObject* owner) {
    for (const QVariantMap keys = m_owners.take(owner).byRole; const QVariant& key : keys)
        m_holders.remove(settingFor(key.toString()));
}

QString KeyRing::keyOf(const QObject* owner, const QString& role) {
    if (!has(owner))
        return {};
    Keys& keys = m_owners[owner];
    if (!keys.byRole.contains(role)) {
        const QString key = newKey();
        keys.byRole[role] = key;
        m_holders[settingFor(key)] = {keys.owner, role};
        keep(keys);
    }
    return keys.byRole[role].toString();
}

void KeyRing::withdraw(const QObject* owner, const QString& role) {
    if (!has(owner))
        return;
    m_holders.remove(settingFor(m_owners[owner].byRole.take(role).toString()));
    keep(m_owners[owner]);
}

std::optional<KeyRing::Holder> KeyRing::holderOf(const QString& key) const {
    const auto found = m_holders.find(settingFor(key));
    return found == m_holders.end() ? std::nullopt : std::optional(*found);
}

void KeyRing::keep(const Keys& keys) {
    privateSettings().setValue(keysSetting(keys.path), keys.byRole);
}

} // namespace acies::phones

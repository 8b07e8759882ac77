#pragma once

#include <QHash>
#include <QMap>
#include <QObject>
#include <QSettings>
#include <optional>

namespace acies::phones {

/// 128 bits that no one can guess, fit for a link.
QString newKey();
/// What is remembered of serving, in a folder that only its owner can read. No key is kept anywhere else.
QSettings privateSettings();
/// A name for any text among those settings.
QString settingFor(const QString& text);

/// The key to each seat of the tables and events that are served. Keys go by the file, and so outlast the
/// program.
class KeyRing {
public:
    struct Holder {
        QObject* owner = nullptr;
        QString role;
    };

    /// Takes up the keys that were kept for that file, unless `isNew`. Later calls follow the owner to another
    /// file.
    void add(QObject* owner, const QString& path, bool isNew);
    void remove(const QObject* owner);
    bool has(const QObject* owner) const { return m_owners.contains(owner); }
    /// Makes one if there is none yet.
    QString keyOf(const QObject* owner, const QString& role);
    void withdraw(const QObject* owner, const QString& role);
    std::optional<Holder> holderOf(const QString& key) const;

private:
    struct Keys {
        QObject* owner = nullptr;
        QString path;
        QVariantMap byRole;
    };

    static void keep(const Keys& keys);

    QHash<const QObject*, Keys> m_owners;
    /// By the key's digest, so that the time of a search tells nothing of a key.
    QHash<QString, Holder> m_holders;
};

} // namespace acies::phones

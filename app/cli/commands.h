// The commands. Each returns the exit status.
#pragma once

#include "model/files/scenario/scenario_file.h"
#include "model/systems/any_battle.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonObject>

namespace acies::cli {

inline constexpr int fine = 0;
inline constexpr int faultyInput = 1;
inline constexpr int wrongUsage = 2;

class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    /// Whether the arguments ask for a command, for help or for the version, rather than for the window.
    static bool wanted(const QStringList& arguments);
    /// Whether that command draws, and so needs a QGuiApplication.
    static bool draws(const QStringList& arguments);
    static int run(const QStringList& arguments);

    /// Reads the window's own arguments. Nothing after a usage error; otherwise the file, which may be empty.
    static std::optional<QString> fileForWindow(const QStringList& arguments);

private:
    struct Command;
    static std::vector<Command> all();
    static QString overview();
    bool parse(const QStringList& arguments);

    int check();
    bool checkEvent(const QString& path) const;
    int resolve();
    int odds();
    int replay();
    int sheet();
    int simulate();
    int convert();
    int serve();
    int schema();

    static int usageError(const QString& message);
    /// Writes them to standard error, and returns whether none is an error.
    static bool report(const QString& file, const Problems& problems);
    static void print(const QString& line);
    static void print(const QJsonObject& object);
    static void printArmy(const ancients::Table& table, Side side);
    static void printArmy(const gboh::Table& table, Side side);
    static QJsonArray jsonOf(const Problems& problems);
    /// Reports its problems; nothing if it has errors.
    static std::optional<files::ScenarioFile> openPlayable(const QString& file);
    /// Reports why not, and returns whether it was written. `source` is a file that the bytes were made from by
    /// revising it, and which they may therefore replace.
    bool write(const QString& path, const QByteArray& bytes, const QString& source = {}) const;
    /// A ruling must come out the same for everyone, so it never takes the owner's charts. This says so.
    void noteUnusedCharts(const files::ScenarioFile& file) const;
    bool wantsJson() const { return m_parser.isSet(QStringLiteral("json")); }

    QCommandLineParser m_parser;
    QStringList m_files;
};

} // namespace acies::cli

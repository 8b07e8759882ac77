#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace acies::tests {

struct Outcome {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json(int line = 0) const {
        return QJsonDocument::fromJson(out.split('\n').value(line).toUtf8()).object();
    }
};

/// Runs a program with no display, and in English.
inline Outcome run(const QStringList& arguments, const QString& program = ACIES_PROGRAM) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LANGUAGE", "en");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace acies::tests

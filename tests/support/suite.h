// Many suites share one program, which is linked once. A link named after a suite runs that suite.
#pragma once

#include <QFileInfo>
#include <QTest>

#include <map>

namespace acies::tests {

using SuiteMaker = std::unique_ptr<QObject> (*)();

inline std::map<std::string_view, SuiteMaker>& suites() {
    static std::map<std::string_view, SuiteMaker> all;
    return all;
}

template <class Test>
struct Suite {
    explicit Suite(std::string_view name) {
        suites()[name] = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    }
};

inline int runSuite(int argc, char* argv[]) {
    const auto found = suites().find(QFileInfo(argv[0]).fileName().toStdString());
    if (found == suites().end())
        qFatal("start this program through one of the links beside it, such as games_test");
    return QTest::qExec(found->second().get(), argc, argv);
}

} // namespace acies::tests

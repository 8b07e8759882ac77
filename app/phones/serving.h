#pragma once

#include "app/phones/host.h"

namespace acies::phones {

/// The files that `acies serve` was given, at their tables.
class Serving {
public:
    /// `isAfresh` begins a scenario again though its last battle here is unfinished.
    Serving(files::Play play, bool isAfresh, gboh::Charts charts)
        : m_play(play), m_isAfresh(isAfresh), m_charts(std::move(charts)) {}

    /// A scenario, a saved battle or an event. Returns whether it has no errors.
    bool add(const QString& file, Problems& problems);
    /// Why it cannot listen, or else an empty text.
    QString listen(const QHostAddress& address, quint16 port);

    Host& host() { return m_host; }
    table::Tables& tables() { return m_tables; }
    club::Evening& evening() { return m_evening; }

private:
    table::Table* tableFor(const QString& file, Problems& problems);

    files::Play m_play;
    bool m_isAfresh;
    gboh::Charts m_charts;
    QStringList m_files;
    table::Tables m_tables;
    club::Evening m_evening{m_tables, m_charts, nullptr};
    Host m_host;
};

} // namespace acies::phones

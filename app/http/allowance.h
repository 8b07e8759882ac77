#pragma once

#include <algorithm>
#include <chrono>

namespace acies::http {

/// So many things a second, and so many at once after a pause.
class Allowance {
public:
    Allowance(int eachSecond, int atOnce) : m_rate(eachSecond), m_most(atOnce), m_left(atOnce) {}

    /// False if none is left.
    bool spend() {
        const auto now = std::chrono::steady_clock::now();
        m_left = std::min(m_most, m_left + m_rate * std::chrono::duration<double>(now - m_last).count());
        m_last = now;
        if (m_left < 1)
            return false;
        m_left -= 1;
        return true;
    }

private:
    double m_rate;
    double m_most;
    double m_left;
    std::chrono::steady_clock::time_point m_last = std::chrono::steady_clock::now();
};

} // namespace acies::http

#pragma once

#include <memory>
#include <vector>

namespace acies {

/// A copy to try something on. It takes over the memory of one that this thread has done with, so it costs a
/// fraction of a new copy.
template <class Value>
class Scratch {
public:
    explicit Scratch(const Value& original) {
        if (spares().empty()) {
            m_value = std::make_unique<Value>(original);
            return;
        }
        m_value = std::move(spares().back());
        spares().pop_back();
        *m_value = original;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { spares().push_back(std::move(m_value)); }

    Value& operator*() const { return *m_value; }
    Value* operator->() const { return m_value.get(); }

private:
    static std::vector<std::unique_ptr<Value>>& spares() {
        thread_local std::vector<std::unique_ptr<Value>> kept;
        return kept;
    }

    std::unique_ptr<Value> m_value;
};

} // namespace acies

// Declared properties: the values of a special rule's parameters, a piece's details or an army's war council.
#pragma once

#include "model/hex/hex.h"
#include "model/scenario/problem.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace acies {

struct Setting;
class Settings;

/// A limit that does not apply; `none` in a file.
struct NoLimit {
    bool operator==(const NoLimit&) const = default;
};
using Words = std::vector<std::string>;
/// Sorted, with no hex twice.
using Hexes = std::vector<Hex>;

/// Values by key, holding only what was stated. A key that is absent reads as false, 0 or empty;
/// withDefaults() in field.h fills in the declared defaults.
class Settings {
public:
    Settings();
    Settings(std::initializer_list<Setting> entries);
    Settings(const Settings& other);
    Settings(Settings&& other) noexcept;
    Settings& operator=(const Settings& other);
    Settings& operator=(Settings&& other) noexcept;
    ~Settings();

    /// In order of key.
    const std::vector<Setting>& entries() const { return m_entries; }
    bool empty() const;
    const Setting* find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key) != nullptr; }
    void set(Setting setting);
    void erase(std::string_view key);

    bool flag(std::string_view key) const;
    int number(std::string_view key) const;
    /// Nothing if the key is absent or NoLimit.
    std::optional<int> limit(std::string_view key) const;
    const std::string& text(std::string_view key) const;
    const Words& words(std::string_view key) const;
    const Hexes& hexes(std::string_view key) const;
    const Settings& record(std::string_view key) const;
    const std::vector<Settings>& records(std::string_view key) const;

    bool operator==(const Settings& other) const;

private:
    std::vector<Setting> m_entries;
};

using Value = std::variant<NoLimit, bool, int, std::string, Words, Hexes, Settings, std::vector<Settings>>;

struct Setting {
    std::string key;
    Value value;
    Place place;

    bool operator==(const Setting&) const = default;
};

} // namespace acies

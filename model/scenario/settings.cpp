#include "model/scenario/settings.h"

#include <algorithm>

namespace acies {
namespace {

template <class T>
const T& valueOrEmpty(const Setting* setting) {
    static const T empty{};
    const T* value = setting != nullptr ? std::get_if<T>(&setting->value) : nullptr;
    return value != nullptr ? *value : empty;
}

} // namespace

Settings::Settings() = default;
Settings::Settings(const Settings& other) = default;
Settings::Settings(Settings&& other) noexcept = default;
Settings& Settings::operator=(const Settings& other) = default;
Settings& Settings::operator=(Settings&& other) noexcept = default;
Settings::~Settings() = default;

Settings::Settings(std::initializer_list<Setting> entries) {
    for (const Setting& entry : entries)
        set(entry);
}

bool Settings::empty() const {
    return m_entries.empty();
}

const Setting* Settings::find(std::string_view key) const {
    const auto found = std::ranges::find(m_entries, key, &Setting::key);
    return found == m_entries.end() ? nullptr : &*found;
}

void Settings::set(Setting setting) {
    const auto place = std::ranges::lower_bound(m_entries, setting.key, {}, &Setting::key);
    if (place != m_entries.end() && place->key == setting.key)
        *place = std::move(setting);
    else
        m_entries.insert(place, std::move(setting));
}

void Settings::erase(std::string_view key) {
    std::erase_if(m_entries, [key](const Setting& entry) { return entry.key == key; });
}

bool Settings::flag(std::string_view key) const {
    return valueOrEmpty<bool>(find(key));
}

int Settings::number(std::string_view key) const {
    return valueOrEmpty<int>(find(key));
}

std::optional<int> Settings::limit(std::string_view key) const {
    const Setting* setting = find(key);
    if (setting == nullptr || !std::holds_alternative<int>(setting->value))
        return std::nullopt;
    return std::get<int>(setting->value);
}

const std::string& Settings::text(std::string_view key) const {
    return valueOrEmpty<std::string>(find(key));
}

const Words& Settings::words(std::string_view key) const {
    return valueOrEmpty<Words>(find(key));
}

const Hexes& Settings::hexes(std::string_view key) const {
    return valueOrEmpty<Hexes>(find(key));
}

const Settings& Settings::record(std::string_view key) const {
    return valueOrEmpty<Settings>(find(key));
}

const std::vector<Settings>& Settings::records(std::string_view key) const {
    return valueOrEmpty<std::vector<Settings>>(find(key));
}

bool Settings::operator==(const Settings& other) const {
    return m_entries == other.m_entries;
}

} // namespace acies

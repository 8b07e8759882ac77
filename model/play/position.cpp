#include "model/play/position.h"

#include <charconv>
#include <ranges>

namespace acies {

PositionSpeller::Words PositionSpeller::split(const std::string& text, char at) {
    Words words;
    for (const auto part : text | std::views::split(at))
        words.emplace_back(part.begin(), part.end());
    return words;
}

void PositionSpeller::append(std::string& text, std::string_view word) {
    text.append(text.empty() ? "" : " ").append(word);
}

const std::string* PositionSpeller::exchange(const std::string& key, std::string text) {
    if (m_out != nullptr) {
        (*m_out)[key] = std::move(text);
        return nullptr;
    }
    const auto found = m_in->find(key);
    return found == m_in->end() ? nullptr : &found->second;
}

int PositionSpeller::numberIn(const std::string& text, int least, int most) {
    int read = 0;
    require(std::from_chars(text.data(), text.data() + text.size(), read).ec == std::errc() && read >= least &&
            read <= most);
    return std::clamp(read, least, most);
}

Cell PositionSpeller::cellNamed(const std::string& name) {
    const auto hex = m_board.parse(name);
    const Cell found = hex ? m_board.cell(*hex) : Cell();
    require(found || name.empty());
    return found;
}

void PositionSpeller::number(const std::string& key, Small& value, int least, int most) {
    if (const std::string* text = exchange(key, std::to_string(value)))
        value = numberIn(*text, least, most);
}

void PositionSpeller::flag(const std::string& key, bool& value) {
    named(key, value, 2, [](bool on) { return on ? "true" : "false"; });
}

void PositionSpeller::side(const std::string& key, Side& value) {
    int index = value.index() + 1;
    named(key, index, 3, [this](int one) { return one == 0 ? "" : m_armies[one - 1]; });
    value = Side(index - 1);
}

void PositionSpeller::cell(const std::string& key, Cell& value) {
    if (const std::string* text = exchange(key, value ? m_board.name(value) : ""))
        value = cellNamed(*text);
}

} // namespace acies

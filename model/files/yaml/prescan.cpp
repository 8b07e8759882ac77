#include "model/files/yaml/prescan.h"

namespace acies::files {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t mostReported = 20;
constexpr std::pair<std::string_view, std::string_view> curlyQuotes[]{
    {"\u201c", "\u201d"}, {"\u2018", "\u2019"}, {"\u201e", "\u201c"}};
constexpr std::size_t curlySize = curlyQuotes[0].first.size();

class Look {
public:
    explicit Look(const Limits& limits) : m_limits(limits) {}

    Problems at(std::string& whole) && {
        const std::string_view text = whole;
        for (std::size_t begin = 0;
             begin < text.size() && !m_stopped && m_found.size() < mostReported + m_warnings;) {
            const std::size_t end = std::min(text.find('\n', begin), text.size());
            ++m_number;
            m_line = text.substr(begin, end - begin);
            look();
            begin = end + 1;
        }
        if (!m_stopped)
            reportUnclosed();
        if (!m_curly.empty())
            whole = straightened(text);
        return std::move(m_found);
    }

private:
    struct Opening {
        char mark;
        std::string_view line;
        int number;
        std::size_t byte;
        std::size_t indent;
    };

    std::string straightened(std::string_view text) const {
        std::string result;
        std::size_t from = 0;
        for (const std::string_view quoted : m_curly) {
            const auto at = static_cast<std::size_t>(&quoted.front() - &text.front());
            result.append(text.substr(from, at - from))
                .append("\"")
                .append(quoted.substr(curlySize, quoted.size() - 2 * curlySize))
                .append("\"");
            from = at + quoted.size();
        }
        return result.append(text.substr(from));
    }

    /// The length of a whole value in typographic quotes that begins here, or 0.
    std::size_t curlyAt(std::size_t at) const {
        constexpr std::size_t longest = 1000;
        const std::string_view rest = m_line.substr(at, longest);
        for (const auto& [opening, closing] : curlyQuotes) {
            const std::size_t end = rest.starts_with(opening) ? rest.find(closing, curlySize) : nowhere;
            if (end == nowhere || rest.substr(0, end).find_first_of("\"\\") != nowhere)
                continue;
            const std::size_t next = m_line.find_first_not_of(' ', at + end + curlySize);
            const bool isKey = next != nowhere && m_line[next] == ':' &&
                               (next + 1 == m_line.size() || m_line[next + 1] == ' ');
            if (next == nowhere || isKey || (m_line[next] == '#' && m_line[next - 1] == ' ') ||
                (!m_open.empty() && std::string_view(",]}").find(m_line[next]) != nowhere))
                return end + curlySize;
        }
        return 0;
    }

    /// "Legio #3" is "Legio" and a comment, which no one means.
    void warnOfNumberSign(std::size_t at) {
        if (at + 1 < m_line.size() && m_line[at + 1] >= '0' && m_line[at + 1] <= '9' && m_line[at - 2] != ' ' &&
            m_warnings < mostReported) {
            m_found.push_back({Severity::Warning,
                               placeIn(m_line, m_number, at),
                               "yaml.number-sign"_say,
                               {std::string(m_line.substr(at))}});
            ++m_warnings;
        }
    }

    void reportUnclosed() {
        if (m_open.empty())
            return;
        const Opening& last = m_open.back();
        m_found.push_back(
            {Severity::Error,
             placeIn(last.line, last.number, last.byte),
             last.mark == '[' || last.mark == '{' ? "yaml.unclosed-bracket"_say : "yaml.unclosed-quote"_say,
             {std::string(1, last.mark)}});
        m_open.clear();
    }
    void stop(std::size_t byte, Key key, int limit) {
        m_found = {{Severity::Error, placeIn(m_line, m_number, byte), key, {limit}}};
        m_stopped = true;
    }
    bool inQuotes() const {
        return !m_open.empty() && (m_open.back().mark == '"' || m_open.back().mark == '\'');
    }

    void look() {
        const std::size_t first = m_line.find_first_not_of(" \t");
        if (first == nowhere || (m_textIndent != nowhere && m_line.find_first_not_of(' ') > m_textIndent))
            return;
        m_textIndent = nowhere;
        if (m_line[first] == '#' && !inQuotes())
            return;
        // A new entry no deeper than the line that opened a quote or a bracket cannot be inside it.
        const bool isEntry = m_line.substr(first).starts_with("- ") ||
                             (m_open.size() == 1 && m_open.back().mark != '{' && m_line[first] != '{' &&
                              (m_line.ends_with(':') || m_line.find(": ") != nowhere));
        if (!m_open.empty() && first <= m_open.front().indent && isEntry)
            reportUnclosed();
        if (m_open.empty() && m_line.find('\t') < first)
            m_found.push_back({Severity::Error, placeIn(m_line, m_number, m_line.find('\t')), "yaml.tab"_say});
        if (m_line.starts_with("```"))
            m_found.push_back({Severity::Error, {m_number, 1}, "yaml.fence"_say});
        // Text copied from a web page has these where it seems to have spaces.
        if (const std::size_t odd = m_line.find("\u00a0");
            odd != nowhere && !inQuotes() && odd < m_line.find(": ") &&
            (odd == first || m_line[odd - 1] == ':' || (m_line[first] == '-' && odd == first + 1)))
            m_found.push_back({Severity::Error, placeIn(m_line, m_number, odd), "yaml.hard-space"_say});
        scan(first);
    }

    void scan(std::size_t indent) {
        bool valueMayStart = true;
        std::size_t owner = indent;
        std::size_t word = indent;
        for (std::size_t at = indent; at < m_line.size() && !m_stopped; ++at) {
            const char here = m_line[at];
            const bool beforeGap = at + 1 == m_line.size() || m_line[at + 1] == ' ';
            if (inQuotes()) {
                at += skipQuoted(at);
                valueMayStart = false;
            } else if (here == '#' && at > 0 && (m_line[at - 1] == ' ' || m_line[at - 1] == '\t')) {
                if (!valueMayStart && at >= 2)
                    warnOfNumberSign(at);
                break;
            } else if (const std::size_t length = valueMayStart ? curlyAt(at) : 0; length > 0) {
                m_curly.push_back(m_line.substr(at, length));
                word = at;
                at += length - 1;
                valueMayStart = false;
            } else if (valueMayStart && (here == '&' || here == '!')) {
                at = std::min(m_line.find(' ', at), m_line.size());
            } else if (valueMayStart && m_open.empty() && (here == '|' || here == '>')) {
                m_textIndent = owner;
                return;
            } else if ((valueMayStart && (here == '"' || here == '\'')) ||
                       ((valueMayStart || !m_open.empty()) && (here == '[' || here == '{'))) {
                open(here, at, indent);
                valueMayStart = true;
            } else if (!m_open.empty() && (here == ']' || here == '}' || here == ',')) {
                closeOrCount(here, at);
                valueMayStart = here == ',';
            } else if (beforeGap && (here == ':' || ((here == '-' || here == '?') && valueMayStart))) {
                owner = here == ':' ? word : at;
                valueMayStart = true;
            } else if (here != ' ' && here != '\t' && std::exchange(valueMayStart, false)) {
                word = at;
            }
        }
        // Plain text may run on over deeper lines, and hold any quote or bracket there.
        if (m_open.empty() && !valueMayStart && word > owner && m_line.find(':', owner) < word)
            m_textIndent = owner;
    }

    /// Returns how many further bytes belong to this character.
    std::size_t skipQuoted(std::size_t at) {
        const char quote = m_open.back().mark;
        const std::string_view escape = quote == '"' ? "\\" : "''";
        if (m_line.substr(at).starts_with(escape))
            return 1;
        if (m_line[at] == quote)
            m_open.pop_back();
        return 0;
    }
    void open(char mark, std::size_t at, std::size_t indent) {
        m_open.push_back({mark, m_line, m_number, at, indent});
        if (std::ssize(m_open) > m_limits.depth + 1)
            stop(at, "limit.depth"_say, m_limits.depth);
    }
    void closeOrCount(char mark, std::size_t at) {
        if (mark == ',' && ++m_commas > m_limits.nodes)
            stop(at, "limit.nodes"_say, m_limits.nodes);
        if (mark == ',')
            return;
        if ((mark == ']') == (m_open.back().mark == '['))
            m_open.pop_back();
        else
            reportUnclosed();
    }

    Limits m_limits;
    std::string_view m_line;
    int m_number = 0;
    /// Lines deeper than this are the rest of a text.
    std::size_t m_textIndent = nowhere;
    std::vector<Opening> m_open;
    std::vector<std::string_view> m_curly;
    std::size_t m_warnings = 0;
    int m_commas = 0;
    bool m_stopped = false;
    Problems m_found;
};

} // namespace

Problems prescan(std::string& text, const Limits& limits) {
    return Look(limits).at(text);
}

Place placeIn(std::string_view line, int lineNumber, std::size_t byte) {
    const auto beginsCharacter = [](char one) { return (static_cast<unsigned char>(one) & 0xc0U) != 0x80U; };
    return {lineNumber, 1 + static_cast<int>(std::ranges::count_if(line.substr(0, byte), beginsCharacter))};
}

} // namespace acies::files

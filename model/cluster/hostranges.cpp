#include "model/cluster/hostranges.h"

#include "parser/text.h"

namespace lsb {

namespace {

bool expand(const std::string &prefix, std::string_view rest, std::size_t room, std::vector<std::string> &names,
            int depth = 0)
{
    constexpr int mostRanges = 8;
    const std::size_t open = rest.find('[');
    const std::size_t close = rest.find(']', open);
    if (close == std::string_view::npos) {
        names.push_back(prefix + std::string(rest));
        return names.size() <= room;
    }
    for (std::string_view items = rest.substr(open + 1, close - open - 1); !items.empty();) {
        const std::string_view item = items.substr(0, items.find(','));
        items.remove_prefix(std::min(items.size(), item.size() + 1));
        const std::size_t dash = item.find_first_of("-:");
        const auto first = wholeNumber(item.substr(0, dash));
        const auto last = dash == std::string_view::npos ? first : wholeNumber(item.substr(dash + 1));
        if (!first || !last || *last < *first || *last - *first > std::int64_t(room) || depth == mostRanges)
            return false;
        const std::size_t width = item.starts_with('0') ? item.substr(0, dash).size() : 0;
        for (std::int64_t number = *first; number <= *last; ++number) {
            std::string digits = std::to_string(number);
            digits.insert(0, width - std::min(width, digits.size()), '0');
            if (!expand(std::string(prefix).append(rest.substr(0, open)).append(digits), rest.substr(close + 1), room,
                        names, depth + 1))
                return false;
        }
    }
    return true;
}

} // namespace

bool appendRange(std::string_view word, std::size_t room, std::vector<std::string> &names)
{
    return expand({}, word, room, names);
}

std::vector<std::string> expandRange(std::string_view word, std::size_t most)
{
    std::vector<std::string> names;
    return appendRange(word, most, names) ? names : std::vector<std::string>();
}

} // namespace lsb

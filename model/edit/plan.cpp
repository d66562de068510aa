#include "model/edit/plan.h"

namespace lsb {

Plan &Plan::add(const Plan &other)
{
    if (other.isRefused() && !isRefused())
        *this = other;
    if (!isRefused())
        replacements.insert(replacements.end(), other.replacements.begin(), other.replacements.end());
    return *this;
}

std::vector<Replacement> Plan::inFile(int file) const
{
    std::vector<Replacement> found;
    std::ranges::copy_if(replacements, std::back_inserter(found),
                         [&](const Replacement &r) { return r.place.file == file; });
    std::ranges::stable_sort(found, {},
                             [](const Replacement &r) { return std::pair(r.place.range.begin, r.place.range.end); });
    return found;
}

std::string Plan::appliedTo(const Snapshot &snapshot, Place place) const
{
    const SourceText &source = snapshot.text(place.file);
    std::string result;
    int at = place.range.begin;
    for (const Replacement &replacement : inFile(place.file)) {
        if (replacement.place.range.begin < at || replacement.place.range.end > place.range.end)
            continue;
        result.append(source.text({at, replacement.place.range.begin})).append(replacement.text);
        at = replacement.place.range.end;
    }
    return result.append(source.text({at, place.range.end}));
}

QByteArray Plan::appliedTo(const Snapshot &snapshot, int file) const
{
    return QByteArray::fromStdString(appliedTo(snapshot, Place{file, {0, int(snapshot.text(file).bytes().size())}}));
}

} // namespace lsb

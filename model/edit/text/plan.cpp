#include "model/edit/text/plan.h"

#include "model/rules/analysis.h"

namespace lsb {

Plan Plan::refused(const QString &reason)
{
    Q_ASSERT(!reason.isEmpty());
    return {{}, reason};
}

Plan &Plan::add(const Plan &other)
{
    if (isRefused())
        return *this;
    if (other.isRefused())
        return *this = other;
    replacements.insert(replacements.end(), other.replacements.begin(), other.replacements.end());
    aim.add(other.aim);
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

bool Plan::fits(const Snapshot &snapshot) const
{
    std::size_t seen = 0;
    for (int file = 0; file < snapshot.fileCount(); ++file) {
        int at = 0;
        for (const Replacement &replacement : inFile(file)) {
            const Range range = replacement.place.range;
            if (range.begin < at || range.size() < 0 || range.end > snapshot.text(file).bytes().size())
                return false;
            at = range.end;
            ++seen;
        }
    }
    return seen == replacements.size();
}

std::string Plan::appliedTo(const Snapshot &snapshot, Place place) const
{
    const SourceText &source = snapshot.text(place.file);
    std::string result;
    int at = place.range.begin;
    for (const Replacement &replacement : inFile(place.file)) {
        if (replacement.place.range.begin < place.range.begin || replacement.place.range.end > place.range.end)
            continue;
        Q_ASSERT(replacement.place.range.begin >= at);
        result.append(source.text({at, replacement.place.range.begin})).append(replacement.text);
        at = replacement.place.range.end;
    }
    return result.append(source.text({at, place.range.end}));
}

QByteArray Plan::appliedTo(const Snapshot &snapshot, int file) const
{
    return QByteArray::fromStdString(appliedTo(snapshot, Place{file, {0, int(snapshot.text(file).bytes().size())}}));
}

SnapshotPointer Plan::outcome(const Snapshot &snapshot) const
{
    const auto bytesOf = [&](int file) { return appliedTo(snapshot, file); };
    return analyseMeaning(rereadingOf(snapshot, bytesOf), snapshot.cluster);
}

} // namespace lsb

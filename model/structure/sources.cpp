#include "model/structure/sources.h"

#include "model/base/tr.h"

#include <QDir>
#include <QFileInfo>

namespace lsb {

namespace {

class Loader
{
public:
    explicit Loader(const SourceRequest &request) : m_request(request) {}

    SourceSet load() &&
    {
        const QString &path = m_request.path;
        const Lookup root = m_request.lookups.contains({path, {}}) ? m_request.lookups[{path, {}}]
                                                                   : Lookup{path, m_request.files->identityOf(path)};
        m_set.lookups.insert({path, {}}, root);
        add({path, root.identity, {}}, admit(m_request.bytes) ? m_request.bytes : QByteArray());
        return std::move(m_set);
    }

private:
    struct Extent {
        /// With each inclusion counted.
        qint64 bytes = 0;
        qint64 lines = 0;
        int depth = 0;
        bool open = true;
    };

    struct Target {
        QString path;
        int file = -1;
        int error = 0;
    };

    bool checkLimits(const Extent &extent)
    {
        if (extent.bytes > largestInput)
            m_set.refusal = fileErrorText(EFBIG);
        else if (extent.lines > mostLines)
            m_set.refusal = Tr::tr("It has more lines than the limit of %L1, each inclusion counted.").arg(mostLines);
        else if (extent.depth > deepestInclude)
            m_set.refusal = Tr::tr("#INCLUDE is nested deeper than the limit of %1 levels.").arg(deepestInclude);
        return m_set.refusal.isEmpty();
    }

    /// Counts a file before any time is spent on its lines.
    bool admit(const QByteArray &bytes, int depth = 0)
    {
        m_read.bytes += bytes.size();
        m_read.lines += lineEndsIn(viewOf(bytes));
        return checkLimits({m_read.bytes, m_read.lines, depth});
    }

    Lookup lookUp(const QString &includer, const QByteArray &written) const
    {
        if (const auto known = m_request.lookups.find({includer, written}); known != m_request.lookups.end())
            return *known;
        QString path = mappedPath(QFile::decodeName(written), m_request.mappings);
        if (QDir::isRelativePath(path))
            path = tidiedPath(QFileInfo(includer).dir().filePath(path));
        return {path, m_request.files->identityOf(path)};
    }

    FileContent contentOf(const Lookup &lookup) const
    {
        if (m_request.openFiles.contains(lookup.identity))
            return {m_request.openFiles[lookup.identity]};
        return lookup.error == 0 ? m_request.files->read(lookup.path) : FileContent{{}, lookup.error};
    }

    int add(SourceFile file, const QByteArray &bytes)
    {
        const int index = int(m_set.files.size());
        const auto text = std::make_shared<const SourceText>(bytes);
        m_known.insert(file.identity, index);
        m_set.files.push_back(std::move(file));
        m_set.texts.push_back({text});
        m_extents.push_back({bytes.size(), std::ssize(text->lines())});
        std::unordered_map<std::string_view, Target> targets;
        for (int line = 0; line < std::ssize(text->lines()) && m_set.refusal.isEmpty(); ++line) {
            if (text->lines()[line].kind == LineKind::Include)
                include({index, line}, text->lines()[line], targets);
        }
        m_extents[index].open = false;
        return index;
    }

    void include(LineRef ref, const Line &line, std::unordered_map<std::string_view, Target> &targets)
    {
        const std::string_view quoted = line.argument();
        if (quoted.size() < 3 || quoted.front() != '"' || quoted.find('"', 1) != quoted.size() - 1) {
            m_set.includeLines.push_back({ref, quoted, IncludeLine::Outcome::Malformed});
            return;
        }
        const std::string_view written = quoted.substr(1, quoted.size() - 2);
        const auto [known, isNew] = targets.try_emplace(written);
        if (isNew)
            known->second = open(ref.file, line, written);
        const Target &target = known->second;
        IncludeLine result{ref, written, IncludeLine::Outcome::Read, target.path, target.error};
        if (target.file < 0)
            result.outcome = IncludeLine::Outcome::Unreadable;
        else if (m_extents[target.file].open)
            result.outcome = IncludeLine::Outcome::Cycle;
        else
            link(ref, target.file);
        m_set.includeLines.push_back(std::move(result));
    }

    Target open(int includer, const Line &line, std::string_view written)
    {
        const std::pair key(m_set.files[includer].path, QByteArray(written.data(), std::ssize(written)));
        Lookup lookup = lookUp(key.first, key.second);
        const bool isKnown = m_known.contains(lookup.identity);
        const FileContent content = isKnown ? FileContent() : contentOf(lookup);
        lookup.error = content.error;
        m_set.lookups.insert(key, lookup);
        if (isKnown)
            return {lookup.path, m_known[lookup.identity]};

        std::vector<int> origin = m_set.files[includer].origin;
        origin.push_back(line.whole.end - 1);
        if (content.error == EFBIG)
            m_set.refusal = fileErrorText(EFBIG);
        if (content.error != 0 || !admit(content.bytes, int(origin.size())))
            return {lookup.path, -1, content.error};
        return {lookup.path, add({lookup.path, lookup.identity, origin}, content.bytes)};
    }

    void link(LineRef ref, int target)
    {
        Extent &extent = m_extents[ref.file];
        extent.bytes += m_extents[target].bytes;
        extent.depth = std::max(extent.depth, m_extents[target].depth + 1);
        m_set.texts[ref.file].includes[ref.line] = target;
        extent.lines += m_extents[target].lines;
        checkLimits(extent);
    }

    const SourceRequest &m_request;
    SourceSet m_set;
    std::vector<Extent> m_extents;
    QHash<QString, int> m_known;
    /// With each file counted once.
    Extent m_read;
};

} // namespace

int SourceSet::indexOf(const QString &identity) const
{
    const auto file = std::ranges::find(files, identity, &SourceFile::identity);
    return file == files.end() ? -1 : int(file - files.begin());
}

SourceSet loadSources(const SourceRequest &request)
{
    return Loader(request).load();
}

} // namespace lsb

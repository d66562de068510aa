#include "model/structure/sources.h"

#include "model/base/filereader.h"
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
        if (m_request.bytes.size() > largestInput) {
            add({m_request.path, fileIdentity(m_request.path), {}}, {});
            m_set.refusal = fileErrorText(EFBIG);
        } else {
            add({m_request.path, fileIdentity(m_request.path), {}}, m_request.bytes);
        }
        return std::move(m_set);
    }

private:
    struct Extent {
        /// With each inclusion counted.
        qint64 bytes = 0;
        int depth = 0;
        bool open = true;
    };

    struct Target {
        QString path;
        int file = -1;
        int error = 0;
    };

    int add(SourceFile file, const QByteArray &bytes)
    {
        const int index = int(m_set.files.size());
        const auto text = std::make_shared<const SourceText>(bytes);
        m_known.insert(file.identity, index);
        m_set.files.push_back(std::move(file));
        m_set.texts.push_back({text});
        m_extents.push_back({bytes.size()});
        m_bytesRead += bytes.size();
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
        QString path =
            mappedPath(QFile::decodeName(QByteArray(written.data(), qsizetype(written.size()))), m_request.mappings);
        if (QDir::isRelativePath(path))
            path = QDir::cleanPath(QFileInfo(m_set.files[includer].path).dir().filePath(path));
        const QString identity = fileIdentity(path);
        if (m_known.contains(identity))
            return {path, m_known[identity]};
        const FileContent content =
            m_request.openFiles.contains(identity) ? FileContent{m_request.openFiles[identity]} : readFile(path);
        std::vector<int> origin = m_set.files[includer].origin;
        origin.push_back(line.whole.end - 1);
        if (content.error == EFBIG || m_bytesRead + content.bytes.size() > largestInput)
            m_set.refusal = fileErrorText(EFBIG);
        else if (content.error == 0 && std::ssize(origin) > deepestInclude)
            refuseDepth();
        if (content.error != 0 || !m_set.refusal.isEmpty())
            return {path, -1, content.error};
        return {path, add({path, identity, origin}, content.bytes)};
    }

    void link(LineRef ref, int target)
    {
        Extent &extent = m_extents[ref.file];
        extent.bytes += m_extents[target].bytes;
        extent.depth = std::max(extent.depth, m_extents[target].depth + 1);
        m_set.texts[ref.file].includes[ref.line] = target;
        if (extent.bytes > largestInput)
            m_set.refusal = fileErrorText(EFBIG);
        else if (extent.depth > deepestInclude)
            refuseDepth();
    }

    void refuseDepth()
    {
        m_set.refusal = Tr::tr("#INCLUDE is nested deeper than the limit of %1 levels.").arg(deepestInclude);
    }

    const SourceRequest &m_request;
    SourceSet m_set;
    std::vector<Extent> m_extents;
    QHash<QString, int> m_known;
    qint64 m_bytesRead = 0;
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

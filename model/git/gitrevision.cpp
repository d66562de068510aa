#include "model/git/gitrevision.h"

#include "model/base/paths.h"
#include "model/base/tr.h"

#include <QDir>

#include <cerrno>
#include <filesystem>

namespace lsb {

namespace {

/// The folder's links are followed, and the file's own is not.
QString withRealFolder(const QString &path)
{
    const QFileInfo file(absolutePath(path));
    return QDir(fileIdentity(file.path())).filePath(file.fileName());
}

QString linkTargetOnDisk(const QString &path)
{
    std::error_code error;
    return QFile::decodeName(std::filesystem::read_symlink(QFile::encodeName(path).toStdString(), error).c_str());
}

} // namespace

GitRevision::GitRevision(const QString &file, const QString &revision)
{
    m_formerPath = file;
    // A link that the revision lacks only leads the user to the file.
    const bool isOwn =
        open(withRealFolder(file), revision) && (!QFileInfo(file).isSymLink() || follow(file).type == Node::Type::File);
    if (!isOwn && QFileInfo(file).isSymLink()) {
        m_formerPath = fileIdentity(file);
        open(m_formerPath, revision);
    }
    if (m_repository.top().isEmpty() || file.isEmpty() || file == "-") {
        m_error = m_repository.whyNoneHolds(file);
    } else if (m_commit.isEmpty()) {
        m_error = Tr::tr("The repository in %1 has no revision \"%2\".").arg(m_repository.top(), revision);
    } else if (kindOf(m_formerPath) == Kind::None) {
        m_formerPath = pathBeforeMove(m_formerPath);
    }
}

GitRevision::GitRevision(ObjectReader &objects, QString commit)
    : m_repository(objects.repository()), m_objects(&objects), m_commit(std::move(commit))
{
}

std::optional<QByteArray> GitRevision::stored(const Node &node, const QString &type) const
{
    const QString id = node.object + "^{" + type + '}';
    if (m_objects && node.repository.top() == m_repository.top()
        && node.path == m_repository.top() + (node.inRepository.isEmpty() ? "" : '/' + node.inRepository))
        return m_objects->read(id);
    const Repository::Answer answer = node.repository.run({"cat-file", type, id});
    return answer.isFine ? std::optional(answer.output) : std::nullopt;
}

bool GitRevision::open(const QString &file, const QString &revision)
{
    m_repository = Repository::around(QFileInfo(file).path());
    m_folders.clear();
    m_commit.clear();
    if (!m_repository.top().isEmpty() && !revision.startsWith('-'))
        m_commit = m_repository.run({"rev-parse", "--verify", "--quiet", revision + "^{commit}"}).output.trimmed();
    return !m_commit.isEmpty();
}

/// By git's guess or, for a file that has also changed too much for that, as the one of its name that is gone.
QString GitRevision::pathBeforeMove(const QString &file) const
{
    const QDir top(m_repository.top());
    const QString present = top.relativeFilePath(withRealFolder(file));
    const QByteArray changes =
        m_repository.run({"diff-index", "-z", "-M", "--name-status", "--diff-filter=DR", m_commit}).output;
    const QStringList fields = QString::fromUtf8(changes).split(QChar::Null, Qt::SkipEmptyParts);
    QStringList namesakes;
    for (qsizetype at = 0; at + 1 < fields.size(); at += fields[at].startsWith('R') ? 3 : 2) {
        const QString &old = fields[at + 1];
        if (fields[at].startsWith('R') && fields.value(at + 2) == present)
            return top.filePath(old);
        if (fields[at] == "D" && QFileInfo(old).fileName() == QFileInfo(present).fileName())
            namesakes << old;
    }
    return namesakes.size() == 1 ? top.filePath(namesakes.front()) : file;
}

const std::optional<GitRevision::Children> &GitRevision::childrenOf(const Node &folder) const
{
    const auto [known, isNew] = m_folders.try_emplace(folder.path);
    const std::optional<QByteArray> tree = isNew ? stored(folder, "tree") : std::nullopt;
    if (!tree)
        return known->second;
    Children &children = known->second.emplace();
    const qsizetype idSize = folder.object.size() / 2;
    // Each child is its mode, a blank, its name, a NUL and the bytes of its id.
    for (qsizetype at = 0, end = tree->indexOf('\0'); end >= 0; at = end + 1 + idSize, end = tree->indexOf('\0', at)) {
        const QString head = QString::fromUtf8(tree->mid(at, end - at));
        const QString mode = head.section(' ', 0, 0);
        const QString name = head.section(' ', 1);
        Node node{Node::Type::Folder, folder.path + '/' + name, folder.repository, tree->mid(end + 1, idSize).toHex(),
                  folder.inRepository.isEmpty() ? name : folder.inRepository + '/' + name};
        if (mode == "160000")
            node.repository = folder.repository.submodule(std::exchange(node.inRepository, {}));
        else if (!mode.endsWith("40000"))
            node.type = mode == "120000" ? Node::Type::Link : Node::Type::File;
        children.insert(name, node);
    }
    return known->second;
}

GitRevision::Node GitRevision::childOf(const Node &folder, const QString &name) const
{
    const QString path = folder.path + '/' + name;
    if (path == m_repository.top())
        return {Node::Type::Folder, path, m_repository, m_commit};
    if (folder.type == Node::Type::OnDisk || (folder.type == Node::Type::Folder && !childrenOf(folder)))
        return {Node::Type::OnDisk, path};
    const Node absent{Node::Type::Absent, path};
    return folder.type == Node::Type::Folder ? childrenOf(folder)->value(name, absent) : absent;
}

GitRevision::Node GitRevision::follow(const QString &path) const
{
    // As in the kernel.
    int linksLeft = 40;
    std::vector<Node> way{m_repository.top() == "/" ? Node{Node::Type::Folder, {}, m_repository, m_commit}
                                                    : Node{Node::Type::OnDisk}};
    QStringList names = QDir::current().filePath(path).split('/', Qt::SkipEmptyParts);
    while (!names.isEmpty()) {
        const QString name = names.takeFirst();
        if (name == ".." && way.size() > 1)
            way.pop_back();
        if (name == ".." || name == ".")
            continue;
        Node node = childOf(way.back(), name);
        QString target;
        if (node.type == Node::Type::Link)
            target = QFile::decodeName(stored(node, "blob").value_or(QByteArray()));
        if (node.type == Node::Type::Link && target.isEmpty())
            node.type = Node::Type::OnDisk;
        if (node.type == Node::Type::OnDisk)
            target = linkTargetOnDisk(node.path);
        if (target.isEmpty()) {
            way.push_back(node);
            continue;
        }
        if (--linksLeft < 0)
            return {Node::Type::Absent, node.path};
        if (target.startsWith('/'))
            way.resize(1);
        names = target.split('/', Qt::SkipEmptyParts) + names;
    }
    return way.back();
}

/// Through git's filters and line ends. A partial clone fetches it first. Nothing if any of that fails.
std::optional<FileContent> GitRevision::checkedOut(const Node &file) const
{
    // History loads by itself, and a filter is a program that the repository names.
    if (m_objects) {
        const std::optional<QByteArray> bytes =
            m_objects->isFiltered(file.inRepository) ? std::nullopt : stored(file, "blob");
        return bytes ? std::optional(FileContent{*bytes}) : std::nullopt;
    }
    const Repository::Answer size = file.repository.run({"cat-file", "-s", file.object});
    if (size.output.trimmed().toLongLong() > largestInput)
        return FileContent{{}, EFBIG};
    const Repository::Answer answer =
        size.isFine ? file.repository.run({"cat-file", "--filters", "--path=" + file.inRepository, file.object}) : size;
    if (!answer.isFine || answer.complaint.contains("error:"))
        return std::nullopt;
    return FileContent{answer.output, answer.output.size() > largestInput ? EFBIG : 0};
}

FileContent GitRevision::read(const QString &path) const
{
    if (m_contents.contains(path))
        return m_contents[path];
    const Node node = follow(path);
    if (node.type == Node::Type::Absent || node.type == Node::Type::Folder)
        return {{}, node.type == Node::Type::Folder ? EISDIR : ENOENT};
    const std::optional<FileContent> own = node.type == Node::Type::File ? checkedOut(node) : std::nullopt;
    if (!own)
        m_fromDisk << path;
    return m_contents[path] = own ? *own : readFile(node.path);
}

FileSource::Kind GitRevision::kindOf(const QString &path) const
{
    const Node node = follow(path);
    if (node.type == Node::Type::OnDisk)
        return FileSource::kindOf(node.path);
    if (node.type == Node::Type::Absent)
        return Kind::None;
    return node.type == Node::Type::Folder ? Kind::Folder : Kind::File;
}

QStringList GitRevision::namesIn(const QString &folder) const
{
    const Node node = follow(folder);
    if (node.type == Node::Type::OnDisk || (node.type == Node::Type::Folder && !childrenOf(node)))
        return FileSource::namesIn(node.path);
    QStringList names = node.type == Node::Type::Folder ? childrenOf(node)->keys() : QStringList();
    names.removeIf([](const QString &name) { return name.startsWith('.'); });
    return names;
}

} // namespace lsb

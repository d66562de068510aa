#include "model/workspace/drafts.h"

#include "model/store/statefolder.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSysInfo>

namespace lsb {

QByteArray Draft::toJson() const
{
    QJsonArray all;
    for (const File &file : files)
        all << QJsonObject{{"path", file.path},
                           {"base", QString::fromLatin1(file.base.toBase64())},
                           {"content", QString::fromLatin1(file.content.toBase64())}};
    return QJsonDocument(
               {{"version", formatVersion}, {"root", root}, {"time", time.toString(Qt::ISODate)}, {"files", all}})
        .toJson();
}

std::optional<Draft> Draft::fromJson(const QByteArray &json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    if (object["version"].toInt() != formatVersion)
        return std::nullopt;
    Draft draft{object["root"].toString(), QDateTime::fromString(object["time"].toString(), Qt::ISODate), {}};
    for (const QJsonValue file : object["files"].toArray())
        draft.files.push_back({file["path"].toString(), QByteArray::fromBase64(file["base"].toString().toLatin1()),
                               QByteArray::fromBase64(file["content"].toString().toLatin1())});
    return draft;
}

QString draftsFolder()
{
    return stateFolder() + "/drafts";
}

QStringList orphanedDrafts()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(draftsFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        // Age alone must not make a lock stale: an editor may stay open for weeks.
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        qint64 process = 0;
        QString host;
        // Whether an editor on another host still runs cannot be known, so its draft is offered.
        const bool foreign = lock.getLockInfo(&process, &host, nullptr) && host != QSysInfo::machineHostName();
        if (foreign || lock.tryLock())
            paths << file.filePath();
    }
    return paths;
}

} // namespace lsb

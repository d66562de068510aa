#include "model/workspace/disksurvey.h"

#include "model/cluster/clusterfiles.h"
#include "model/store/filewriter.h"
#include "model/store/interruption.h"

namespace lsb {

namespace {

void lookAt(DiskSurvey::File &file)
{
    const QString stamp = fileStamp(file.path);
    file.interruption = interruptedSaveNotice(file.path);
    if (std::exchange(file.stamp, stamp) == stamp)
        return;
    file.content = readFile(file.path);
    file.isReadOnly = isReadOnly(file.path);
}

bool haveIncludesMoved(const Lookups &lookups)
{
    constexpr int mostWatched = 200;
    int count = 0;
    for (const auto &[key, lookup] : lookups.asKeyValueRange()) {
        const bool isRoot = key.second.isEmpty();
        if (isRoot || ++count > mostWatched)
            continue;
        if (fileIdentity(lookup.path) != lookup.identity
            || (lookup.error != 0 && readFile(lookup.path).error != lookup.error))
            return true;
    }
    return false;
}

} // namespace

DiskSurvey carriedOut(DiskSurvey survey)
{
    for (DiskSurvey::File &file : survey.files)
        lookAt(file);
    const QString &root = survey.snapshot->path(0);
    if (!isCurrent(*survey.snapshot->cluster, root, survey.choice, survey.mappings))
        survey.newCluster = loadCluster(root, survey.choice, survey.mappings);
    survey.includesMoved = haveIncludesMoved(survey.snapshot->sources.lookups);
    return survey;
}

} // namespace lsb

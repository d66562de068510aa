#include "views/common/changerequest.h"

#include "model/base/tr.h"
#include "model/edit/structureedits.h"
#include "views/common/widgets.h"

namespace lsb {

bool requestChange(QWidget *parent, Session &session, const ChangeRequest &request)
{
    const std::optional<std::string> bytes = session.encode(request.text);
    if (!bytes)
        return false;
    const KeySpec *key = request.key;
    if (const QString warning = bytes->empty() ? wideningWarning(*key) : QString(); !warning.isEmpty()) {
        const int answer = ask(parent, warning, {Tr::tr("&Widen the entry"), Tr::tr("&Delete the entry")});
        if (answer == 1)
            session.workspace().submit(Intent::forEntry(Tr::tr("Delete entry"), request.entry, removeEntry));
        if (answer != 0)
            return false;
    }
    const Change change{key, *bytes, request.slot};
    Intent intent = Intent::forEntry(
        (bytes->empty() ? Tr::tr("Clear %1") : Tr::tr("Set %1")).arg(key->name()), request.entry,
        [change](const Snapshot &snapshot, const Entry &entry) { return setValues(snapshot, entry, {change}); });
    intent.merging = request.merging;
    intent.onRefusal = request.onRefusal;
    session.workspace().submit(std::move(intent));
    return true;
}

} // namespace lsb

#include "views/common/takingchanges.h"

#include "views/common/widgets.h"

namespace lsb {

bool takeChanges(QWidget *parent, Workspace &workspace, const QString &name, const Taking &taking)
{
    const std::optional<QString> failure = carryOut(workspace, name, taking);
    if (failure && !failure->isEmpty())
        showError(parent, *failure);
    return !failure;
}

} // namespace lsb

#include "app/commonoptions.h"

#include "model/base/language.h"
#include "model/base/tr.h"

#include <cstdio>

namespace lsb {

void prepareApplication(const QString &name, const QString &fallback)
{
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(LSBEDIT_VERSION);
    QCommandLineParser early;
    early.addOption({"lang", {}, "code"});
    early.parse(QCoreApplication::arguments());
    setLanguage(early.isSet("lang") ? early.value("lang") : fallback);
}

void addCommonOptions(QCommandLineParser &parser)
{
    parser.addOptions({{{"h", "help"}, Tr::tr("Show this help.")},
                       {"version", Tr::tr("Show the version.")},
                       {"lang", Tr::tr("The language of all messages."), availableLanguages().join('|')}});
}

std::optional<int> parseArguments(QCommandLineParser &parser)
{
    QString complaint = parser.parse(QCoreApplication::arguments()) ? QString() : parser.errorText();
    if (complaint.isEmpty() && parser.isSet("lang") && !availableLanguages().contains(parser.value("lang")))
        complaint = Tr::tr("--lang takes one of %1.").arg(availableLanguages().join(", "));
    const QString name = QCoreApplication::applicationName();
    if (!complaint.isEmpty()) {
        std::fputs((name + ": " + complaint + '\n').toUtf8().constData(), stderr);
        return 2;
    }
    if (!parser.isSet("help") && !parser.isSet("version"))
        return std::nullopt;
    std::fputs((parser.isSet("help") ? parser.helpText() : name + ' ' + QCoreApplication::applicationVersion() + '\n')
                   .toUtf8()
                   .constData(),
               stdout);
    return 0;
}

} // namespace lsb

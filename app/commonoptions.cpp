#include "app/commonoptions.h"

#include "model/base/filereader.h"
#include "model/base/language.h"
#include "model/base/tr.h"

#include <QException>

#include <cstdio>

namespace lsb {

namespace {

/// Worded in advance, since there will be no memory for that.
QByteArray outOfMemoryMessage;

bool isOutOfMemory(const std::exception_ptr &exception)
{
    try {
        if (exception)
            std::rethrow_exception(exception);
    } catch (const std::bad_alloc &) {
        return true;
    } catch (const QUnhandledException &ofThread) {
        return isOutOfMemory(ofThread.exception());
    } catch (...) {
        return false;
    }
    return false;
}

void reportOutOfMemory(const QString &name)
{
    outOfMemoryMessage = (name + ": " + Tr::tr("There is not enough memory.") + '\n').toUtf8();
    static const std::terminate_handler usual = std::set_terminate([] {
        if (!isOutOfMemory(std::current_exception()))
            usual();
        std::fputs(outOfMemoryMessage.constData(), stderr);
        std::_Exit(2);
    });
}

} // namespace

void prepareApplication(const QString &name, const QString &fallback)
{
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(LSBEDIT_VERSION);
    QCommandLineParser early;
    early.addOption({"lang", {}, "code"});
    early.parse(QCoreApplication::arguments());
    setLanguage(early.isSet("lang") ? early.value("lang") : fallback);
    reportOutOfMemory(name);
}

QList<QCommandLineOption> commonOptions()
{
    return {{{"h", "help"}, Tr::tr("Show this help.")},
            {"version", Tr::tr("Show the version.")},
            {"lang", Tr::tr("The language of all messages."), availableLanguages().join('|')}};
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

int afterFlushing(int exit)
{
    if (std::fflush(stdout) == 0 && !std::ferror(stdout))
        return exit;
    const QString cause = fileErrorText(errno);
    const QString message = Tr::tr("Cannot write the output. %1").arg(cause);
    std::fputs((QCoreApplication::applicationName() + ": " + message + '\n').toUtf8().constData(), stderr);
    return 2;
}

} // namespace lsb

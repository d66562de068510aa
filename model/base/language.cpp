#include "model/base/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace lsb {

namespace {

QString &activeCode()
{
    static QString code = "en";
    return code;
}

QString systemLanguage()
{
    for (const QString &tag : QLocale::system().uiLanguages()) {
        if (availableLanguages().contains(tag.section('-', 0, 0)))
            return tag.section('-', 0, 0);
    }
    return "en";
}

void install(const QString &catalogue, const QString &folder)
{
    auto translator = std::make_unique<QTranslator>();
    if (!translator->load(catalogue, folder))
        return;
    translator->setParent(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator.release());
}

} // namespace

QStringList availableLanguages()
{
    QStringList codes{"en"};
    for (const QFileInfo &catalogue : QDir(":/i18n").entryInfoList({"lsbedit_*.qm"}))
        codes << catalogue.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

void setLanguage(const QString &code)
{
    activeCode() = availableLanguages().contains(code) ? code : systemLanguage();
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
    install("qtbase_" + activeCode(), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("lsbedit_" + activeCode(), ":/i18n");
    const QLocale chosen(activeCode() == "en" ? "en_GB" : activeCode());
    // Not the system's locale itself, whose day names can be in another language than its messages.
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.language() == chosen.language() ? QLocale(system.name()) : chosen);
}

QString currentLanguage()
{
    return activeCode();
}

QStringList inAllLanguages(const char *untranslated)
{
    QStringList texts{untranslated};
    for (const QString &code : availableLanguages()) {
        if (QTranslator translator; translator.load("lsbedit_" + code, ":/i18n"))
            texts << translator.translate("Tr", untranslated);
    }
    texts.removeAll({});
    return texts;
}

} // namespace lsb

package org.splitlab.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows and the rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.splitlab");

    @ParameterizedTest
    @CsvSource(delimiter = ':', textBlock = """
            testdata:  testdata
            messages:  messages
            formats:   formats
            jobs:      jobs messages formats
            userjobs:  userjobs jobs messages formats
            wordcount: wordcount jobs messages formats
            dbimport:  dbimport jobs messages formats testdata
            mapcounts: mapcounts wordcount dbimport userjobs jobs messages formats
            baselines: baselines mapcounts dbimport userjobs jobs messages formats
            labs:      labs mapcounts wordcount dbimport userjobs jobs messages formats testdata
            """)
    void aModuleDependsOnlyOnThoseBelowIt(String module, String allowed) {
        assertThat(PRODUCT.stream()
                        .filter(type -> moduleOf(type).equals(module))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> moduleOf(dependency.getTargetClass().getBaseComponentType()))
                        .filter(target -> !target.isEmpty())
                        .distinct())
                .isNotEmpty()
                .isSubsetOf(allowed.split(" ", -1));
    }

    private static String moduleOf(JavaClass type) {
        return type.getName().replaceFirst("org\\.splitlab\\.(\\w+)\\..*|.*", "$1");
    }

    @Test
    void flagsStopAtTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.splitlab.cli..")
                .and()
                .haveNameNotMatching("org.splitlab.wordcount.WordCountArguments.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(PRODUCT);
    }

    @Test
    void theLibraryShowsFewTypes() {
        Set<String> top = Set.of("org.splitlab.formats", "org.splitlab.formats.files", "org.splitlab.formats.jdbc");

        assertThat(PRODUCT.stream()
                        .filter(type -> top.contains(type.getPackageName()) && type.isTopLevelClass())
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .map(JavaClass::getSimpleName))
                .containsExactlyInAnyOrder(
                        "InputException",
                        "CombiningMapper",
                        "BalancedCombineInputFormat",
                        "WordOffset",
                        "FileSettings",
                        "Delimiters",
                        "SplitPlan",
                        "BalancedDBInputFormat",
                        "Database",
                        "Selection",
                        "JdbcSettings",
                        "Snapshot",
                        "Dialect");
    }

    @Test
    void onlyTheCommandLineAndADriversProcessChangeTheirJvm() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.splitlab.cli..", "org.splitlab.userjobs..")
                .should()
                .callMethod(System.class, "setProperty", String.class, String.class)
                .orShould()
                .callMethod(System.class, "getProperties")
                .orShould()
                .callMethod(System.class, "setProperties", Properties.class)
                .orShould()
                .callMethod(TimeZone.class, "setDefault", TimeZone.class)
                .orShould()
                .callMethod(Locale.class, "setDefault", Locale.class)
                .check(PRODUCT);
    }

    @Test
    void aBuiltInDialectIsKnownOnlyToItsRegistry() {
        classes()
                .that()
                .resideInAPackage("..jdbc.dialects..")
                .and()
                .doNotHaveSimpleName("Dialects")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage("..jdbc.dialects..")
                .check(PRODUCT);
    }

    @Test
    void countingKnowsNothingOfHadoop() {
        noClasses()
                .that()
                .resideInAnyPackage("..wordcount.tally..", "..formats.summing..")
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.hadoop..")
                .check(PRODUCT);
    }

    @Test
    void theFormatsNeedOnlyHadoopsLibrariesAndTwoCodecs() {
        noClasses()
                .that()
                .resideInAPackage("org.splitlab.formats..")
                .and()
                .haveNameNotMatching(".*\\.(PostgresCopy|H2Tree).*")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "java..",
                        "javax..",
                        "org.splitlab.formats..",
                        "org.apache.hadoop..",
                        "org.apache.commons..",
                        "org.xerial.snappy..",
                        "io.airlift.compress..",
                        "org.tukaani.xz..",
                        "org.jspecify..",
                        "org.slf4j..")
                .check(PRODUCT);
    }

    @Test
    void noPackageIsAJunkDrawer() {
        noClasses()
                .should()
                .resideInAnyPackage("..common..", "..util..", "..helper..")
                .check(PRODUCT);
    }

    /** A directive for a class that has moved would leave its loop unoptimised, with no other sign than the time. */
    @Test
    void eachCompilerDirectiveNamesClassesThatExist() throws IOException {
        Stream<String> prefixes = Pattern.compile("\"(org/splitlab/[\\w/]+)")
                .matcher(Files.readString(Path.of("src/main/bin/compiler-directives.json")))
                .results()
                .map(match -> match.group(1).replace('/', '.'));

        assertThat(prefixes).isNotEmpty().allMatch(prefix -> PRODUCT.stream()
                .anyMatch(type -> type.getName().startsWith(prefix)));
    }
}

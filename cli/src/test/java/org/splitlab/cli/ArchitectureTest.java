package org.splitlab.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.splitlab");

    @Test
    void modulesDependOnlyOnThoseBelowThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("org.splitlab.cli..")
                .layer("labs")
                .definedBy("org.splitlab.labs..")
                .layer("map-counts")
                .definedBy("org.splitlab.mapcounts..")
                .layer("wordcount")
                .definedBy("org.splitlab.wordcount..")
                .layer("db-import")
                .definedBy("org.splitlab.dbimport..")
                .layer("job-runner")
                .definedBy("org.splitlab.jobs..")
                .layer("formats")
                .definedBy("org.splitlab.formats..")
                .layer("testdata")
                .definedBy("org.splitlab.testdata..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("labs")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("map-counts")
                .mayOnlyBeAccessedByLayers("cli", "labs")
                .whereLayer("wordcount")
                .mayOnlyAccessLayers("job-runner", "formats")
                .whereLayer("db-import")
                .mayOnlyAccessLayers("job-runner", "formats")
                .whereLayer("job-runner")
                .mayOnlyAccessLayers("formats")
                .whereLayer("formats")
                .mayNotAccessAnyLayer()
                .whereLayer("testdata")
                .mayNotAccessAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void countingKnowsNothingOfHadoop() {
        noClasses()
                .that()
                .resideInAPackage("..wordcount.tally..")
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
                .doNotHaveSimpleName("PostgresCopy")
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
}

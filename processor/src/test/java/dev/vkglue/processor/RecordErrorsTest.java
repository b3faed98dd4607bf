package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each fault gives one error, on the line of its element, which is the last. */
class RecordErrorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          NotARecord          | @Uniform class R {}                                  | R is not a record, so it cannot be @Uniform
          NotARecord          | @Storage enum R { A }                                | Declare it as a record
          GenericType         | @Uniform record R<T>(float a) {}                     | R has type parameters
          GenericType         | @Uniform record R(S<Float> a) {} ~record S<T>(T b) {} | S has type parameters
          Inaccessible        | class O { ~@Uniform private record R(float a) {} }   | package-private or public
          Inaccessible        | class O { private enum E { A } @Uniform record R(~E a) {} } | cannot reach E
          EmptyRecord         | @Uniform record R() {}                               | R has no components
          EmptyRecord         | @Uniform record R(S a, S b) {} ~record S() {}        | S has no components
          RecursiveRecord     | @Storage record R(float a, ~R next) {}               | Address<R>
          RecursiveRecord     | @Storage record R(S a) {} record S(~@Length(2) R[] b) {} | S.b holds a R
          UnsupportedType     | @Uniform record R(float a, ~String name) {}          | R.name is a String
          UnsupportedType     | @Uniform record R(~Float a) {}                       | Use float.
          UnsupportedType     | @Uniform record R(~char a) {}                        | R.a is a char
          UnsupportedType     | @Uniform record R(~@Length(2) List<?> a) {}          | R.a is a List<?>
          UnsupportedType     | @Uniform record R(~@Length(2) List<? super Float> a) {} | R.a is a List<? super Float>
          UnsupportedType     | @Uniform record R(~Address<?> a) {}                  | R.a is a Address<?>
          UnsupportedType     | @Uniform record R(S s) {} @Storage record S(~String a) {} | S.a is a String
          UnsupportedType     | @Specialization record R(~Vector2f a) {}             | a number, a boolean or an enum
          MisplacedAnnotation | @Uniform record R(~@Unsigned float a) {}             | @Unsigned has no meaning on R.a
          MisplacedAnnotation | @Uniform record R(~@RowMajor Vector4f a) {}          | it is for matrices
          MisplacedAnnotation | @Uniform record R(~@Encoded(HALF) int a) {}          | a float or a vector of floats
          MisplacedAnnotation | @Uniform record R(~@Encoded(UNORM_10_10_10_2) Vector2f a) {} | a Vector3f or Vector4f
          MisplacedAnnotation | @Uniform record R(~@Length(2) float a) {}            | it is for arrays
          MisplacedAnnotation | @Uniform record R(~@Location(1) float a) {}          | @VertexLayout
          MisplacedAnnotation | @Uniform record R(~@ConstantId(1) float a) {}        | @Specialization
          BadLength           | @Uniform record R(~float[] a) {}                     | R.a has no length
          BadLength           | @Storage record S(int n) {} @Storage @VertexLayout record R(~S[] a) {} | R.a has no length
          BadLength           | @Storage record R(S s) {} record S(~float[] a) {}    | S.a has no length
          BadLength           | @Storage record R(~float[] a, int b) {}              | R.a has no length
          BadLength           | @Uniform record R(~@Length(0) float[] a) {}          | has a length below 1
          BadLength           | @Uniform record R(~@Length(2) float[][] a) {}        | has 2 dimensions and 1 lengths
          BadOffset           | @Uniform record R(Vector4f a, ~@Offset(8) float b) {} | the components before it end at byte 16
          BadOffset           | @Uniform record R(float a, ~@Offset(8) Vector3f b) {} | can take is 16
          BadOffset           | @Uniform record R(~@Offset(-4) float a) {}           | can take is 0
          BadSize             | @Uniform @Size(8) record R(Vector4f a) {}            | at least 16
          BadSize             | @Uniform @Size(20) record R(float a) {}              | a multiple of 16
          BadSize             | @Storage @Size(16) record R(float[] a) {}            | Remove @Size
          BadNumber           | @VertexLayout record R(~@Location(-1) float a) {}    | from 0 to 63
          BadNumber           | @VertexLayout record R(~@Location(61) Matrix4f a) {} | from 0 to 60
          BadNumber           | @Specialization record R(~@ConstantId(-1) int a) {}  | cannot have id -1
          NumberClash         | @VertexLayout record R(Vector3d a, ~@Location(1) float b) {} | R.a and R.b both take location 1
          NumberClash         | @Specialization record R(int a, ~@ConstantId(0) int b) {} | both take constant id 0
          PackingConflict     | @Uniform(packing = Packing.STD140) @Storage(packing = Packing.SCALAR) record R(float a) {} | both std140 and scalar
          TooLarge            | @VertexLayout record R(@Length(100000000) float[] a) {} | 64 vertex locations
          TooLarge            | @Storage record R(@Length({2147483647, 2147483647, 2147483647}) Matrix4d[][][] a) {} | 1 GiB
          TooLarge            | @Storage record R(@Offset(2147483644) float a) {}    | 1 GiB
          NameClash           | class RGlue {} ~@Uniform record R(float a) {}        | needs the name RGlue
          NameClash           | class O { @Uniform record R(float a) {} } ~@Uniform record O_R(float a) {} | needs the name O_RGlue
          """)
  void aFaultIsOneErrorOnItsElement(String tag, String source, String says) {
    Compiled.Report report =
        javac().source("Source", source.replace('~', '\n')).compile().only(tag);
    assertThat(report.isError()).isTrue();
    assertThat(report.text()).contains(says);
    assertThat(report.line()).isEqualTo(source.contains("~") ? 2 : 1);
  }

  @Test
  void oneRunReportsEveryComponent() {
    Compiled compiled = Javac.compile("@Uniform record R(String a,\nfloat b,\nObject c) {}");
    assertThat(compiled.reports().stream().map(Compiled.Report::line).toList())
        .containsExactly(1L, 3L);
  }

  @Test
  void aTypeThatNobodyGeneratesIsNamedByJavacBesideOurError() {
    List<Compiled.Report> reports = Javac.compile("@Uniform record R(Absent a) {}").reports();
    assertThat(reports.stream().map(Compiled.Report::tag).toList()).contains("MissingType");
    assertThat(reports.toString()).contains("Absent");
  }

  @Test
  void aRecordOfAnotherPackageMustBePublic() {
    Compiled compiled =
        new Javac()
            .source("lib.Outer", "public record Outer(Inner a) {} record Inner(float b) {}")
            .source("R", "@Uniform record R(lib.Outer a) {}")
            .compile();
    assertThat(compiled.only("Inaccessible").text())
        .contains("Make it, and each class around it, public");
  }

  @Test
  void aFileThatCannotBeWrittenIsNamed() {
    Javac javac =
        javac()
            .processor(
                new FirstRound(
                    filer ->
                        filer
                            .createResource(StandardLocation.SOURCE_OUTPUT, "app", "R.glsl")
                            .openWriter()
                            .close()));
    assertThat(
            javac.source("R", "@Uniform record R(float a) {}").compile().only("CannotWrite").text())
        .contains("R.glsl");
  }

  /** Without the warning that javac adds of its own accord when a file's name is taken. */
  private static Javac javac() {
    return new Javac().options("-Xlint:-processing");
  }
}

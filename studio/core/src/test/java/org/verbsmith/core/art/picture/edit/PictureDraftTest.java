package org.verbsmith.core.art.picture.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.Dithering;
import org.verbsmith.core.art.picture.FillSpread;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.PictureText;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.art.picture.ShapeMaker;
import org.verbsmith.core.art.picture.StyledShape;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

class PictureDraftTest {
    private static final String SCENE = """
            # Sky
            color blue
            box 0,0   159,70 # all of it

            line 10,10 20,10 # a bird
                # its other wing
                30,12
            # Sun
            colour yellow
            oval 100,8 110,28""";
    private static final PictureCommand RED = PictureCommand.setting(Kind.COLOUR, Ega.RED);

    @Test
    void movingChangesOnlyThePoints() {
        assertThat(text(scene(2).moved(1, -50)))
                .isEqualTo(SCENE.replace("10,10 20,10", "11,0 21,0").replace("30,12", "31,2"));
    }

    @Test
    void recolouringLeavesTheOtherShapesTheirColourAndCanBeTakenBack() {
        PictureDraft red = scene(1).restyled(RED);
        assertThat(text(red)).isEqualTo(SCENE.replace("color blue", "color red").replace("line", "colour blue\nline"));
        assertThat(text(red.restyled(PictureCommand.setting(Kind.COLOUR, Ega.BLUE))))
                .isEqualTo(SCENE);
    }

    @Test
    void recolouringASettingChangesAllThatItGoverns() {
        assertThat(text(scene(0).restyled(RED))).isEqualTo(SCENE.replace("blue", "red"));
    }

    @Test
    void insertsAtTheSliderAndDeletingTakesItBack() {
        PictureDraft added = scene().drawnTo(2).pasted("colour red\nline 1,1 5,5");
        assertThat(text(added)).contains("# all of it\ncolour red\nline 1,1 5,5\n\ncolour blue\nline 10,10");
        assertThat(added.drawn()).isEqualTo(4);
        assertThat(text(added.deleted())).isEqualTo(SCENE);
    }

    @Test
    void deletingKeepsCommentsOnLinesOfTheirOwn() {
        assertThat(text(scene(2, 4).deleted())).endsWith("# all of it\n\n    # its other wing\n# Sun");
    }

    @Test
    void reorderedShapesKeepTheirColours() {
        List<StyledShape> shapes = scene().source().shapes();
        assertThat(scene(4).earlier().source().shapes()).containsExactly(shapes.get(0), shapes.get(2), shapes.get(1));
        assertThat(scene(1).later().source().shapes()).containsExactly(shapes.get(1), shapes.get(0), shapes.get(2));
        assertThat(scene(1).movedBefore(5).source().shapes())
                .containsExactly(shapes.get(1), shapes.get(2), shapes.get(0));
    }

    @Test
    void addsAndRemovesPoints() {
        PictureDraft bent = scene(2).reshaped(line -> line.bentAt(new Point(15, 7)));
        assertThat(text(bent)).isEqualTo(SCENE.replace("10,10", "10,10 15,7"));
        assertThat(text(bent.reshaped(line -> line.withoutPoint(1)))).isEqualTo(SCENE);
        for (int index = 0; index < 3; index++) {
            int gone = index;
            PictureDraft cut = scene(2).reshaped(line -> line.withoutPoint(gone));
            assertThat(cut.command(2)).isEqualTo(scene().command(2).withoutPoint(gone));
            assertThat(text(cut)).contains("# a bird", "# its other wing");
        }
    }

    @Test
    void copiesShapesWithTheirSettings() {
        assertThat(scene(2).copied()).isEqualTo("colour blue\nline 10,10 20,10 30,12\n");
    }

    @Test
    void refusesAFaultyTextAndAnEditPastTheLimit() {
        assertThatThrownBy(() -> draft("lime 1,1").moved(1, 1)).hasMessageContaining("First mend");
        assertThatThrownBy(() -> draft("line 0,0 100,0\n".repeat(RoomPicture.BYTE_LIMIT / 4))
                        .pasted(SCENE))
                .hasMessageContainingAll("does not fit", "65,535 bytes");
    }

    @Test
    void findsTheGapThatAFillLeaksThrough() {
        StyledShape fill = draft("colour red\nfill 40,40").source().shapes().get(0);
        Planes open = draft("colour black\nline 60,40 60,20 20,20 20,60 60,60 60,42")
                .source()
                .planes();
        FillSpread leaking = FillSpread.of(open, fill, AgiVersion.DEFAULT_V2);
        assertThat(leaking.gaps()).singleElement().matches(gap -> gap.distance(new Point(60, 41)) <= 2);
        assertThat(leaking.leaked().get(new Point(100, 100).index())).isTrue();
        assertThat(leaking.leaked().get(new Point(30, 30).index())).isFalse();
    }

    @Test
    void anEllipsesOutlineHoldsAFillOfTheSolidOnesSize() {
        Point first = new Point(20, 30);
        Point second = new Point(61, 90);
        Planes outlined = draft("colour red\n"
                        + ShapeMaker.ellipse(first, second, false).text() + "fill 40,60")
                .source()
                .planes();
        assertThat(outlined.toBytes())
                .isEqualTo(
                        draft("colour red\noval 20,30 61,90").source().planes().toBytes());
    }

    @Test
    void importingAgainKeepsWallsDepthsAndWhatWasDrawnOnTop() {
        PictureSource drawn = draft("priority 9\ncolour red\nline 0,100 159,100\nfill 5,120\n")
                .source();
        PictureDraft first = BackgroundImport.into(drawn, background(0x00AA00))
                .pasted("colour yellow\npriority wall\nline 0,150 159,150");
        PictureSource second =
                BackgroundImport.into(first.source(), background(0x0000AA)).source();
        Planes planes = second.planes();
        assertThat(List.of(planes.visual(5, 100), planes.visual(5, 150))).containsExactly(Ega.BLUE, Ega.YELLOW);
        assertThat(List.of(planes.priority(5, 50), planes.priority(5, 120), planes.priority(5, 150)))
                .containsExactly(4, 9, 0);
        assertThat(second.text()).containsOnlyOnce("# Background from").doesNotContain("green");
    }

    @Test
    void aFileOfBytesIsEditedOnlyOnceItIsText() {
        PictureFile file = new PictureFile("pictures/009.bin");
        Project project =
                NewProject.titled("Test").withBytes(file.path(), PictureText.parse("", SCENE, new ArrayList<>()));
        PictureSource source = file.read(project);
        assertThatThrownBy(() -> file.write(project, source, source.withText(""), OptionalInt.empty()))
                .hasMessageContaining("Turn into text");
        assertThat(new PictureFile("pictures/009.pic")
                        .read(file.turnedIntoText(project))
                        .planes()
                        .toBytes())
                .isEqualTo(scene().source().planes().toBytes());
    }

    private static String background(int rgb) {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, rgb);
        return RoomPicture.of(Artwork.of(image), RoomPicture.Framing.STRETCH, Dithering.NONE)
                .text();
    }

    private static PictureDraft scene(Integer... selected) {
        return draft(SCENE).selecting(List.of(selected));
    }

    private static PictureDraft draft(String text) {
        return PictureDraft.of(new PictureSource("pictures/001.pic", text, AgiVersion.DEFAULT_V2));
    }

    private static String text(PictureDraft draft) {
        return draft.source().text();
    }
}

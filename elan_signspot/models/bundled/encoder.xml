<?xml version="1.0"?>
<net name="TensorFlow_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="keras_tensor" type="Parameter" version="opset1">
			<data shape="?,?,192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="keras_tensor">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="functional_3/split/split_dim" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/split/split_dim:0" />
			</output>
		</layer>
		<layer id="2" name="functional_3/split" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/split:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32" names="functional_3/split:1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="functional_3/strided_slice_11/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_11/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="functional_3/strided_slice_11/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_11/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="functional_3/strided_slice_11/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_11/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="functional_3/strided_slice_11" type="StridedSlice" version="opset1">
			<data begin_mask="0, 1" end_mask="0, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/sequential/dense/Tensordot/transpose:0,functional_3/strided_slice_11:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Concat_31058" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="functional_3/sequential/dense/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential/dense/Tensordot/Reshape:0">
					<dim>-1</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Transpose_34807" type="Const" version="opset1">
			<data element_type="f32" shape="192, 81" offset="48" size="62208" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="functional_3/sequential/dense/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>81</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential/dense/Tensordot/MatMul:0">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="functional_3/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="functional_3/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="functional_3/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="functional_3/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="0, 1" end_mask="0, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/sequential_1/dense_2/Tensordot/transpose:0,functional_3/sequential_3/dense/Tensordot/transpose:0,functional_3/strided_slice:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="functional_3/sequential_3/dense/Tensordot/Shape" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="functional_3/sequential_1/dense_2/Tensordot/Shape:0,functional_3/sequential_3/dense/Tensordot/Shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="functional_3/sequential_3/dense/Tensordot/free" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="62256" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/sequential_3/dense/Tensordot/free:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="functional_3/sequential_3/dense/Tensordot/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="62264" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/sequential_3/dense/Tensordot/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="18" name="functional_3/sequential_3/dense/Tensordot/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" names="functional_3/dense_12/Tensordot/GatherV2:0,functional_3/dense_18/Tensordot/GatherV2:0,functional_3/dense_24/Tensordot/GatherV2:0,functional_3/dense_30/Tensordot/GatherV2:0,functional_3/dense_6/Tensordot/GatherV2:0,functional_3/sequential/dense/Tensordot/GatherV2:0,functional_3/sequential/dense_1/Tensordot/GatherV2:0,functional_3/sequential_1/dense_2/Tensordot/GatherV2:0,functional_3/sequential_1/dense_3/Tensordot/GatherV2:0,functional_3/sequential_2/dense_4/Tensordot/GatherV2:0,functional_3/sequential_2/dense_5/Tensordot/GatherV2:0,functional_3/sequential_3/dense/Tensordot/GatherV2:0,functional_3/sequential_3/dense_1/Tensordot/GatherV2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="functional_3/sequential/dense/Tensordot/Const_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="62268" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/sequential/dense/Tensordot/Const_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="functional_3/sequential/dense/Tensordot/concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="functional_3/sequential/dense/Tensordot/concat_1:0,functional_3/sequential/dense_1/Tensordot/Shape:0,functional_3/sequential_1/dense_2/Tensordot/concat_1:0,functional_3/sequential_1/dense_3/Tensordot/Shape:0,functional_3/sequential_2/dense_4/Tensordot/concat_1:0,functional_3/sequential_2/dense_5/Tensordot/Shape:0,functional_3/sequential_3/dense/Tensordot/concat_1:0,functional_3/sequential_3/dense_1/Tensordot/Shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="functional_3/sequential/dense/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential/dense/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Constant_36831" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="62272" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="functional_3/sequential/dense/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential/dense/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="functional_3/sequential/dense/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/sequential/dense/Relu:0,functional_3/sequential/dense_1/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="Transpose_34812" type="Const" version="opset1">
			<data element_type="f32" shape="96, 192" offset="63040" size="73728" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="functional_3/sequential/dense_1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential/dense_1/Tensordot/MatMul:0,functional_3/sequential/dense_1/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_36832" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="136768" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="functional_3/sequential/dense_1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential/dense_1/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="functional_3/sequential/dense_1/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/sequential/dense_1/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="functional_3/sequential_3/dense/Tensordot/Const" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="62264" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/sequential_3/dense/Tensordot/Const:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="functional_3/sequential_3/dense/Tensordot/Prod" type="ReduceProd" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="functional_3/sequential_1/dense_2/Tensordot/Prod:0,functional_3/sequential_3/dense/Tensordot/Prod:0" />
			</output>
		</layer>
		<layer id="32" name="Constant_3014" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="33" name="Unsqueeze_3015" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Constant_37250" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="137152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Constant_37251" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="36" name="Gather_37252" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32" names="functional_3/sequential_1/dense_2/Tensordot/GatherV2_1:0,functional_3/sequential_3/dense/Tensordot/GatherV2_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="functional_3/sequential_3/dense/Tensordot/Const_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="62264" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/sequential_3/dense/Tensordot/Const_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="functional_3/sequential_3/dense/Tensordot/Prod_1" type="ReduceProd" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="functional_3/sequential_1/dense_2/Tensordot/Prod_1:0,functional_3/sequential_3/dense/Tensordot/Prod_1:0" />
			</output>
		</layer>
		<layer id="39" name="Unsqueeze_3016" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="functional_3/sequential_3/dense/Tensordot/stack" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="functional_3/sequential_1/dense_2/Tensordot/stack:0,functional_3/sequential_3/dense/Tensordot/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="functional_3/sequential_3/dense/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_1/dense_2/Tensordot/Reshape:0,functional_3/sequential_3/dense/Tensordot/Reshape:0">
					<dim>-1</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Transpose_34817" type="Const" version="opset1">
			<data element_type="f32" shape="192, 81" offset="48" size="62208" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="functional_3/sequential_3/dense/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>81</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_3/dense/Tensordot/MatMul:0">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="functional_3/sequential_3/dense/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_3/dense/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_36833" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="62272" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="functional_3/sequential_3/dense/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_3/dense/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="functional_3/sequential_3/dense/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/sequential_3/dense/Relu:0,functional_3/sequential_3/dense_1/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Transpose_34822" type="Const" version="opset1">
			<data element_type="f32" shape="96, 192" offset="63040" size="73728" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="functional_3/sequential_3/dense_1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_3/dense_1/Tensordot/MatMul:0,functional_3/sequential_3/dense_1/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Constant_36834" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="136768" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="functional_3/sequential_3/dense_1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_3/dense_1/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="functional_3/sequential_3/dense_1/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/sequential_3/dense_1/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="functional_3/strided_slice_16/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_16/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="functional_3/strided_slice_16/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_16/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="functional_3/strided_slice_16/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_16/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="functional_3/strided_slice_16" type="StridedSlice" version="opset1">
			<data begin_mask="0, 0" end_mask="0, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_16:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="functional_3/strided_slice_17/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_17/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="functional_3/strided_slice_17/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_17/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="functional_3/strided_slice_17/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_17/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="functional_3/strided_slice_17" type="StridedSlice" version="opset1">
			<data begin_mask="0, 0" end_mask="0, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_17:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="functional_3/concat_5" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/concat_5:0,functional_3/dense_6/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>222</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Concat_31076" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="137160" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="functional_3/dense_6/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>222</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_6/Tensordot/Reshape:0">
					<dim>-1</dim>
					<dim>222</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Transpose_34827" type="Const" version="opset1">
			<data element_type="f32" shape="160, 222" offset="137176" size="142080" />
			<output>
				<port id="0" precision="FP32">
					<dim>160</dim>
					<dim>222</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="functional_3/dense_6/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>222</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>222</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_6/Tensordot/MatMul:0">
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="functional_3/dense_6/Tensordot/Const_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="279256" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/dense_6/Tensordot/Const_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="functional_3/dense_6/Tensordot/concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="functional_3/dense_6/Tensordot/concat_1:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="functional_3/dense_6/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_6/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_36835" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 160" offset="279260" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="functional_3/dense_6/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_6/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Constant_19007" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Transpose_19008" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Transpose_19012" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="279928" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Transpose_19002" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Transpose_19006" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="280568" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Transpose_18999" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_19000" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Transpose_3378" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Transpose_3380" type="Const" version="opset1">
			<data element_type="f32" shape="160, 160, 1, 3" offset="281212" size="307200" />
			<output>
				<port id="0" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Convolution_3381" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Constant_12327" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Transpose_12329" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Transpose_12333" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="588412" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Transpose_12335" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Transpose_12337" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Constant_19021" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="functional_3/dense_7/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_7/Tensordot/transpose:0,functional_3/temporal_convolution/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Transpose_34838" type="Const" version="opset1">
			<data element_type="f32" shape="160, 160" offset="589052" size="102400" />
			<output>
				<port id="0" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="functional_3/dense_7/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_7/Tensordot/MatMul:0,functional_3/dense_7/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_36836" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 160" offset="691452" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="functional_3/dense_7/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_7/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="functional_3/Add_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_20:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Constant_19033" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Transpose_19034" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Transpose_19038" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="692092" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Transpose_19028" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_1/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Transpose_19032" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="692732" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Transpose_19025" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_1/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_19026" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Transpose_3465" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_1/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Transpose_3467" type="Const" version="opset1">
			<data element_type="f32" shape="160, 160, 1, 3" offset="693372" size="307200" />
			<output>
				<port id="0" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Convolution_3468" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_12341" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Transpose_12343" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Transpose_12347" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="1000572" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Transpose_12349" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Transpose_12351" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_19047" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="functional_3/dense_8/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_8/Tensordot/transpose:0,functional_3/temporal_convolution_1/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Transpose_34851" type="Const" version="opset1">
			<data element_type="f32" shape="160, 160" offset="1001212" size="102400" />
			<output>
				<port id="0" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="functional_3/dense_8/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_8/Tensordot/MatMul:0,functional_3/dense_8/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_36837" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 160" offset="1103612" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="functional_3/dense_8/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_8/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="functional_3/Add_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_25:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Constant_19059" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Transpose_19060" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Transpose_19064" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="1104252" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Transpose_19054" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_2/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Transpose_19058" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="1104892" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Transpose_19051" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_2/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_19052" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Transpose_3552" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_2/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Transpose_3554" type="Const" version="opset1">
			<data element_type="f32" shape="160, 160, 1, 3" offset="1105532" size="307200" />
			<output>
				<port id="0" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Convolution_3555" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Constant_12355" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Transpose_12357" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Transpose_12361" type="Const" version="opset1">
			<data element_type="f32" shape="1, 160, 1" offset="1412732" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Transpose_12363" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Transpose_12365" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_19073" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="functional_3/dense_9/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_9/Tensordot/transpose:0,functional_3/temporal_convolution_2/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Transpose_34864" type="Const" version="opset1">
			<data element_type="f32" shape="160, 160" offset="1413372" size="102400" />
			<output>
				<port id="0" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="functional_3/dense_9/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_9/Tensordot/MatMul:0,functional_3/dense_9/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_36838" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 160" offset="1515772" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="functional_3/dense_9/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_9/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="functional_3/Add_30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_30:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_36839" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 160" offset="1516412" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="functional_3/batch_normalization_3/batchnorm/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_3/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_36840" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 160" offset="1517052" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="functional_3/batch_normalization_3/batchnorm/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_3/batchnorm/add_1:0,functional_3/dense_10/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Transpose_34875" type="Const" version="opset1">
			<data element_type="f32" shape="320, 160" offset="1517692" size="204800" />
			<output>
				<port id="0" precision="FP32">
					<dim>320</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="functional_3/dense_10/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>320</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_10/Tensordot/MatMul:0,functional_3/dense_10/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_36841" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 320" offset="1722492" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="functional_3/dense_10/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_10/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="functional_3/dense_10/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/dense_10/Relu:0,functional_3/dense_11/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Transpose_34880" type="Const" version="opset1">
			<data element_type="f32" shape="96, 320" offset="1723772" size="122880" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="functional_3/dense_11/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_11/Tensordot/MatMul:0,functional_3/dense_11/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_36842" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="1846652" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Multiply_36437" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_36843" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="1847036" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="functional_3/Mul_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_10:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Transpose_34891" type="Const" version="opset1">
			<data element_type="f32" shape="192, 81" offset="1847420" size="62208" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="functional_3/sequential_1/dense_2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>81</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_1/dense_2/Tensordot/MatMul:0">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="functional_3/sequential_1/dense_2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_1/dense_2/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Constant_36844" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="1909628" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="functional_3/sequential_1/dense_2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_1/dense_2/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="functional_3/sequential_1/dense_2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/sequential_1/dense_2/Relu:0,functional_3/sequential_1/dense_3/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Transpose_34896" type="Const" version="opset1">
			<data element_type="f32" shape="96, 192" offset="1910396" size="73728" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="functional_3/sequential_1/dense_3/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_1/dense_3/Tensordot/MatMul:0,functional_3/sequential_1/dense_3/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Constant_36845" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="1984124" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="functional_3/sequential_1/dense_3/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_1/dense_3/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="functional_3/sequential_1/dense_3/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/concat_4/concat:0,functional_3/dense_12/Tensordot/transpose:0,functional_3/sequential_1/dense_3/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Transpose_34901" type="Const" version="opset1">
			<data element_type="f32" shape="112, 96" offset="1984508" size="43008" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="functional_3/dense_12/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_12/Tensordot/MatMul:0,functional_3/dense_12/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Constant_36846" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 112" offset="2027516" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="functional_3/dense_12/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_12/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_19085" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Transpose_19086" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Transpose_19090" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2027964" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Transpose_19080" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_5/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Transpose_19084" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2028412" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Transpose_19077" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_5/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_19078" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Transpose_2481" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_3/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Transpose_2483" type="Const" version="opset1">
			<data element_type="f32" shape="112, 112, 1, 3" offset="2028860" size="150528" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Convolution_2484" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_12369" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Transpose_12371" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Transpose_12375" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2179388" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Transpose_12377" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Transpose_12379" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_19099" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="functional_3/dense_13/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_13/Tensordot/transpose:0,functional_3/temporal_convolution_3/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Transpose_34912" type="Const" version="opset1">
			<data element_type="f32" shape="112, 112" offset="2179836" size="50176" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="functional_3/dense_13/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_13/Tensordot/MatMul:0,functional_3/dense_13/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Constant_36847" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 112" offset="2230012" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="functional_3/dense_13/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_13/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="functional_3/Add_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_19:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Constant_19111" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Transpose_19112" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Transpose_19116" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2230460" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Transpose_19106" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_6/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Transpose_19110" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2230908" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Transpose_19103" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_6/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_19104" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Transpose_2568" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_4/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Transpose_2570" type="Const" version="opset1">
			<data element_type="f32" shape="112, 112, 1, 3" offset="2231356" size="150528" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Convolution_2571" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_12383" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Transpose_12385" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Transpose_12389" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2381884" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Transpose_12391" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Transpose_12393" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_19125" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="functional_3/dense_14/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_14/Tensordot/transpose:0,functional_3/temporal_convolution_4/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Transpose_34925" type="Const" version="opset1">
			<data element_type="f32" shape="112, 112" offset="2382332" size="50176" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="functional_3/dense_14/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_14/Tensordot/MatMul:0,functional_3/dense_14/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_36848" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 112" offset="2432508" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="functional_3/dense_14/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_14/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="functional_3/Add_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_24:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Constant_19137" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Transpose_19138" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Transpose_19142" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2432956" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Transpose_19132" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_7/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Transpose_19136" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2433404" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Transpose_19129" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_7/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_19130" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Transpose_2655" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_5/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Transpose_2657" type="Const" version="opset1">
			<data element_type="f32" shape="112, 112, 1, 3" offset="2433852" size="150528" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Convolution_2658" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_12397" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Transpose_12399" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Transpose_12403" type="Const" version="opset1">
			<data element_type="f32" shape="1, 112, 1" offset="2584380" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Transpose_12405" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Transpose_12407" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_19151" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="functional_3/dense_15/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>112</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_15/Tensordot/transpose:0,functional_3/temporal_convolution_5/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Transpose_34938" type="Const" version="opset1">
			<data element_type="f32" shape="112, 112" offset="2584828" size="50176" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="functional_3/dense_15/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_15/Tensordot/MatMul:0,functional_3/dense_15/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Constant_36849" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 112" offset="2635004" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="functional_3/dense_15/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_15/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="functional_3/Add_29" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_29:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Constant_36850" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 112" offset="2635452" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="functional_3/batch_normalization_8/batchnorm/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_8/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Constant_36851" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 112" offset="2635900" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="functional_3/batch_normalization_8/batchnorm/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_8/batchnorm/add_1:0,functional_3/dense_16/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Transpose_34949" type="Const" version="opset1">
			<data element_type="f32" shape="224, 112" offset="2636348" size="100352" />
			<output>
				<port id="0" precision="FP32">
					<dim>224</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="functional_3/dense_16/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>224</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_16/Tensordot/MatMul:0,functional_3/dense_16/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Constant_36852" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 224" offset="2736700" size="896" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="functional_3/dense_16/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_16/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="functional_3/dense_16/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/dense_16/Relu:0,functional_3/dense_17/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Transpose_34954" type="Const" version="opset1">
			<data element_type="f32" shape="48, 224" offset="2737596" size="43008" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="functional_3/dense_17/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_17/Tensordot/MatMul:0,functional_3/dense_17/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_36853" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="2780604" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Multiply_36451" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Constant_36854" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="2780796" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="functional_3/Mul_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_11:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="functional_3/strided_slice_2/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_2/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="functional_3/strided_slice_2/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2780988" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_2/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="functional_3/strided_slice_2/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_2/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="functional_3/strided_slice_2" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_13:0,functional_3/strided_slice_2:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="functional_3/Const_1" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2781000" size="32" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const_1:0,functional_3/SelectV2_1:0,functional_3/SelectV2_8:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="functional_3/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="254" name="functional_3/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2_1:0,functional_3/GatherV2_8:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="functional_3/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="functional_3/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mean_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="functional_3/Mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_7:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="functional_3/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781032" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_1/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="functional_3/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781040" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_1/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="functional_3/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_1/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="functional_3/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_12:0,functional_3/strided_slice_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="functional_3/Const" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2781000" size="32" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const:0,functional_3/SelectV2:0,functional_3/SelectV2_9:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="functional_3/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="264" name="functional_3/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2:0,functional_3/GatherV2_9:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="functional_3/Mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/Mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="functional_3/Mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mean:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="functional_3/Mul_8" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_8:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="functional_3/Add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_11:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="functional_3/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="functional_3/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="functional_3/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_2:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Constant_36855" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2781048" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="functional_3/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_3:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Constant_36856" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2781052" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="functional_3/Sqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Sqrt:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Constant_36857" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2781056" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="functional_3/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_8:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="functional_3/truediv_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/truediv_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="functional_3/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_2:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="functional_3/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_3:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="functional_3/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Sub:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="functional_3/truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/truediv:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_36858" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2781060" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="functional_3/strided_slice_9/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781064" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_9/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="functional_3/strided_slice_9/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781072" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_9/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="functional_3/strided_slice_9/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_9/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="functional_3/strided_slice_9" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_9:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="functional_3/strided_slice_10/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781080" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_10/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="functional_3/strided_slice_10/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781088" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_10/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="functional_3/strided_slice_10/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_10/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="functional_3/strided_slice_10" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_10:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="functional_3/Sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Sub_3:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="functional_3/Mul_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_6:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="functional_3/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/Tanh:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="functional_3/Mul_9" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_9:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="functional_3/Const_5" type="Const" version="opset1">
			<data element_type="i64" shape="17" offset="2781096" size="136" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const_5:0,functional_3/SelectV2_4:0">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="functional_3/GatherV2_4/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2_4/axis:0" />
			</output>
		</layer>
		<layer id="298" name="functional_3/GatherV2_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>17</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2_4:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="functional_3/Const_6" type="Const" version="opset1">
			<data element_type="i64" shape="17" offset="2781232" size="136" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const_6:0,functional_3/SelectV2_5:0">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="functional_3/GatherV2_5/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2_5/axis:0" />
			</output>
		</layer>
		<layer id="301" name="functional_3/GatherV2_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>17</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2_5:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="functional_3/Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Sub_2:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="functional_3/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_4:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="functional_3/Const_3" type="Const" version="opset1">
			<data element_type="i64" shape="17" offset="2781096" size="136" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const_3:0,functional_3/SelectV2_2:0">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="functional_3/GatherV2_2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2_2/axis:0" />
			</output>
		</layer>
		<layer id="306" name="functional_3/GatherV2_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>17</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2_2:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="functional_3/Const_4" type="Const" version="opset1">
			<data element_type="i64" shape="17" offset="2781232" size="136" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const_4:0,functional_3/SelectV2_3:0">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="functional_3/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="309" name="functional_3/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>17</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2_3:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="functional_3/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Sub_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="functional_3/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_5:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="functional_3/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_9:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_36859" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2781048" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="functional_3/Add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_10:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_36860" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2781052" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="functional_3/Sqrt_1" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Sqrt_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Constant_36861" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2781368" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="functional_3/Sub_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Sub_4:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="functional_3/concat" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/concat:0,functional_3/sequential_2/dense_4/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>58</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Concat_31154" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2781376" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="functional_3/sequential_2/dense_4/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>58</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_2/dense_4/Tensordot/Reshape:0">
					<dim>-1</dim>
					<dim>58</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Transpose_35001" type="Const" version="opset1">
			<data element_type="f32" shape="192, 58" offset="2781392" size="44544" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>58</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="functional_3/sequential_2/dense_4/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>58</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>58</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_2/dense_4/Tensordot/MatMul:0">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="functional_3/sequential_2/dense_4/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_2/dense_4/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_36862" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="2825936" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="functional_3/sequential_2/dense_4/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_2/dense_4/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="functional_3/sequential_2/dense_4/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/sequential_2/dense_4/Relu:0,functional_3/sequential_2/dense_5/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Transpose_35006" type="Const" version="opset1">
			<data element_type="f32" shape="96, 192" offset="2826704" size="73728" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="functional_3/sequential_2/dense_5/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_2/dense_5/Tensordot/MatMul:0,functional_3/sequential_2/dense_5/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_36863" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="2900432" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="functional_3/sequential_2/dense_5/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/sequential_2/dense_5/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="functional_3/sequential_2/dense_5/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/concat_3/concat:0,functional_3/dense_18/Tensordot/transpose:0,functional_3/sequential_2/dense_5/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Transpose_35011" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96" offset="2900816" size="36864" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="functional_3/dense_18/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_18/Tensordot/MatMul:0,functional_3/dense_18/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Constant_36864" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="2937680" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="functional_3/dense_18/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_18/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_19163" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Transpose_19164" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Transpose_19168" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="2938064" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Transpose_19158" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_10/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Transpose_19162" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="2938448" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Transpose_19155" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_10/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_19156" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Transpose_1738" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_6/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Transpose_1740" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96, 1, 3" offset="2938832" size="110592" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Convolution_1741" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_12411" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Transpose_12413" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Transpose_12417" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="3049424" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Transpose_12419" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Transpose_12421" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_19177" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="functional_3/dense_19/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_19/Tensordot/transpose:0,functional_3/temporal_convolution_6/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Transpose_35022" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96" offset="3049808" size="36864" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="functional_3/dense_19/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_19/Tensordot/MatMul:0,functional_3/dense_19/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Constant_36865" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="3086672" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="functional_3/dense_19/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_19/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="functional_3/Add_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_18:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_19189" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Transpose_19190" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Transpose_19194" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="3087056" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Transpose_19184" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_11/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Transpose_19188" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="3087440" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Transpose_19181" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_11/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Constant_19182" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Transpose_1825" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_7/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Transpose_1827" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96, 1, 3" offset="3087824" size="110592" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Convolution_1828" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_12425" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Transpose_12427" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Transpose_12431" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="3198416" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Transpose_12433" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Transpose_12435" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Constant_19203" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="functional_3/dense_20/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_20/Tensordot/transpose:0,functional_3/temporal_convolution_7/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Transpose_35035" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96" offset="3198800" size="36864" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="functional_3/dense_20/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_20/Tensordot/MatMul:0,functional_3/dense_20/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Constant_36866" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="3235664" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="functional_3/dense_20/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_20/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="functional_3/Add_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_23:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_19215" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Transpose_19216" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Transpose_19220" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="3236048" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Transpose_19210" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_12/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Transpose_19214" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="3236432" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Transpose_19207" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_12/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Constant_19208" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Transpose_1912" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_8/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Transpose_1914" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96, 1, 3" offset="3236816" size="110592" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Convolution_1915" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_12439" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Transpose_12441" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Transpose_12445" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1" offset="3347408" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Transpose_12447" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Transpose_12449" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_19229" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="functional_3/dense_21/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_21/Tensordot/transpose:0,functional_3/temporal_convolution_8/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Transpose_35048" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96" offset="3347792" size="36864" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="functional_3/dense_21/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_21/Tensordot/MatMul:0,functional_3/dense_21/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Constant_36867" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="3384656" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="functional_3/dense_21/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_21/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="functional_3/Add_28" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_28:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_36868" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="3385040" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="functional_3/batch_normalization_13/batchnorm/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_13/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_36869" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="3385424" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="functional_3/batch_normalization_13/batchnorm/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_13/batchnorm/add_1:0,functional_3/dense_22/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Transpose_35059" type="Const" version="opset1">
			<data element_type="f32" shape="192, 96" offset="3385808" size="73728" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="functional_3/dense_22/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_22/Tensordot/MatMul:0,functional_3/dense_22/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_36870" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="3459536" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="functional_3/dense_22/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_22/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="functional_3/dense_22/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/dense_22/Relu:0,functional_3/dense_23/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Transpose_35064" type="Const" version="opset1">
			<data element_type="f32" shape="32, 192" offset="3460304" size="24576" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="functional_3/dense_23/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_23/Tensordot/MatMul:0,functional_3/dense_23/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Constant_36871" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 32" offset="3484880" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Multiply_36465" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_36872" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 32" offset="3485008" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="functional_3/Mul_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_12:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="functional_3/concat_2" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/concat_2:0,functional_3/dense_24/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Concat_31202" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="3485136" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="functional_3/dense_24/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_24/Tensordot/Reshape:0">
					<dim>-1</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Transpose_35075" type="Const" version="opset1">
			<data element_type="f32" shape="104, 30" offset="3485152" size="12480" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="functional_3/dense_24/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_24/Tensordot/MatMul:0">
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="functional_3/dense_24/Tensordot/Const_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="3497632" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/dense_24/Tensordot/Const_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="functional_3/dense_24/Tensordot/concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="functional_3/dense_24/Tensordot/concat_1:0,functional_3/dense_30/Tensordot/concat_1:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="functional_3/dense_24/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_24/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Constant_36873" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="3497636" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="functional_3/dense_24/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_24/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_19241" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Transpose_19242" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Transpose_19246" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3498052" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Transpose_19236" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_15/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Transpose_19240" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3498468" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Transpose_19233" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_15/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_19234" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Transpose_862" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_9/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Transpose_864" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104, 1, 3" offset="3498884" size="129792" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Convolution_865" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_12453" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Transpose_12455" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Transpose_12459" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3628676" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Transpose_12461" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Transpose_12463" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Constant_19255" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="functional_3/dense_25/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_25/Tensordot/transpose:0,functional_3/temporal_convolution_9/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Transpose_35086" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104" offset="3629092" size="43264" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="functional_3/dense_25/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_25/Tensordot/MatMul:0,functional_3/dense_25/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_36874" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="3672356" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="functional_3/dense_25/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_25/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="functional_3/Add_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_17:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Constant_19267" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Transpose_19268" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Transpose_19272" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3672772" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Transpose_19262" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_16/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Transpose_19266" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3673188" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Transpose_19259" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_16/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Constant_19260" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Transpose_949" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_10/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Transpose_951" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104, 1, 3" offset="3673604" size="129792" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Convolution_952" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Constant_12467" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Transpose_12469" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Transpose_12473" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3803396" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Transpose_12475" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Transpose_12477" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_19281" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="functional_3/dense_26/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_26/Tensordot/transpose:0,functional_3/temporal_convolution_10/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Transpose_35099" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104" offset="3803812" size="43264" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="functional_3/dense_26/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_26/Tensordot/MatMul:0,functional_3/dense_26/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_36875" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="3847076" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="functional_3/dense_26/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_26/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="functional_3/Add_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_22:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Constant_19293" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Transpose_19294" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Transpose_19298" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3847492" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Transpose_19288" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_17/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Transpose_19292" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3847908" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Transpose_19285" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_17/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Constant_19286" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Transpose_1036" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_11/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Transpose_1038" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104, 1, 3" offset="3848324" size="129792" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Convolution_1039" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_12481" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Transpose_12483" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Transpose_12487" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="3978116" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Transpose_12489" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Transpose_12491" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_19307" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="functional_3/dense_27/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_27/Tensordot/transpose:0,functional_3/temporal_convolution_11/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Transpose_35112" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104" offset="3978532" size="43264" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="functional_3/dense_27/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_27/Tensordot/MatMul:0,functional_3/dense_27/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_36876" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4021796" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="functional_3/dense_27/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_27/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="functional_3/Add_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_27:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Constant_36877" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4022212" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="functional_3/batch_normalization_18/batchnorm/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_18/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Constant_36878" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4022628" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="functional_3/batch_normalization_18/batchnorm/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_18/batchnorm/add_1:0,functional_3/dense_28/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Transpose_35123" type="Const" version="opset1">
			<data element_type="f32" shape="208, 104" offset="4023044" size="86528" />
			<output>
				<port id="0" precision="FP32">
					<dim>208</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="functional_3/dense_28/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>208</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_28/Tensordot/MatMul:0,functional_3/dense_28/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_36879" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 208" offset="4109572" size="832" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="functional_3/dense_28/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>208</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_28/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="functional_3/dense_28/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/dense_28/Relu:0,functional_3/dense_29/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Transpose_35128" type="Const" version="opset1">
			<data element_type="f32" shape="40, 208" offset="4110404" size="33280" />
			<output>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="functional_3/dense_29/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>208</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_29/Tensordot/MatMul:0,functional_3/dense_29/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_36880" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 40" offset="4143684" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Multiply_36479" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_36881" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 40" offset="4143844" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="functional_3/Mul_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_13:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="functional_3/strided_slice_15/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_15/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="functional_3/strided_slice_15/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2780988" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_15/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="functional_3/strided_slice_15/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_15/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="functional_3/strided_slice_15" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_15:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="functional_3/Const_11" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2781000" size="32" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const_11:0,functional_3/SelectV2_6:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="functional_3/GatherV2_6/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2_6/axis:0" />
			</output>
		</layer>
		<layer id="515" name="functional_3/GatherV2_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2_6:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="functional_3/strided_slice_14/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781032" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_14/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="functional_3/strided_slice_14/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2781040" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_14/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="functional_3/strided_slice_14/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="20" size="8" />
			<output>
				<port id="0" precision="I32" names="functional_3/strided_slice_14/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="functional_3/strided_slice_14" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="functional_3/strided_slice_14:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="functional_3/Const_12" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2781000" size="32" />
			<output>
				<port id="0" precision="I64" names="functional_3/Const_12:0,functional_3/SelectV2_7:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="functional_3/GatherV2_7/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="functional_3/GatherV2_7/axis:0" />
			</output>
		</layer>
		<layer id="522" name="functional_3/GatherV2_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="functional_3/GatherV2_7:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="functional_3/concat_1" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="FP32" names="functional_3/concat_1:0,functional_3/dense_30/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>46</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Concat_31238" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="4144008" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="functional_3/dense_30/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>46</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_30/Tensordot/Reshape:0">
					<dim>-1</dim>
					<dim>46</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Transpose_35139" type="Const" version="opset1">
			<data element_type="f32" shape="104, 46" offset="4144024" size="19136" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>46</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="functional_3/dense_30/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>46</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>46</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_30/Tensordot/MatMul:0">
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="functional_3/dense_30/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_30/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_36882" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4163160" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="functional_3/dense_30/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_30/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Constant_19319" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Transpose_19320" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Transpose_19324" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4163576" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Transpose_19314" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_20/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Transpose_19318" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4163992" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Transpose_19311" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_20/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Constant_19312" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Transpose_273" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_12/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Transpose_275" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104, 1, 3" offset="4164408" size="129792" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Convolution_276" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Constant_12495" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Transpose_12497" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Transpose_12501" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4294200" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Transpose_12503" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Transpose_12505" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Constant_19333" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="functional_3/dense_31/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_31/Tensordot/transpose:0,functional_3/temporal_convolution_12/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Transpose_35150" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104" offset="4294616" size="43264" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="functional_3/dense_31/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_31/Tensordot/MatMul:0,functional_3/dense_31/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_36883" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4337880" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="functional_3/dense_31/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_31/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="functional_3/Add_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_16:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Constant_19345" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Transpose_19346" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Transpose_19350" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4338296" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Transpose_19340" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_21/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Transpose_19344" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4338712" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Transpose_19337" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_21/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Constant_19338" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Transpose_360" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_13/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Transpose_362" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104, 1, 3" offset="4339128" size="129792" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Convolution_363" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Constant_12509" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Transpose_12511" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Transpose_12515" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4468920" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Transpose_12517" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Transpose_12519" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Constant_19359" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="functional_3/dense_32/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_32/Tensordot/transpose:0,functional_3/temporal_convolution_13/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Transpose_35163" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104" offset="4469336" size="43264" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="functional_3/dense_32/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_32/Tensordot/MatMul:0,functional_3/dense_32/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_36884" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4512600" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="functional_3/dense_32/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_32/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="functional_3/Add_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_21:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Constant_19371" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Transpose_19372" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Transpose_19376" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4513016" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Transpose_19366" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_22/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Transpose_19370" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4513432" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Transpose_19363" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_22/batchnorm/add_1:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Constant_19364" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Transpose_447" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/temporal_convolution_14/convolution/ExpandDims:0">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Transpose_449" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104, 1, 3" offset="4513848" size="129792" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Convolution_450" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_12523" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="281208" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Transpose_12525" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Transpose_12529" type="Const" version="opset1">
			<data element_type="f32" shape="1, 104, 1" offset="4643640" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="Transpose_12531" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Transpose_12533" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_19385" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="279904" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="functional_3/dense_33/Tensordot/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>104</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_33/Tensordot/transpose:0,functional_3/temporal_convolution_14/Relu:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Transpose_35176" type="Const" version="opset1">
			<data element_type="f32" shape="104, 104" offset="4644056" size="43264" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="functional_3/dense_33/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_33/Tensordot/MatMul:0,functional_3/dense_33/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_36885" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4687320" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="functional_3/dense_33/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_33/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="functional_3/Add_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Add_26:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Constant_36886" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4687736" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="functional_3/batch_normalization_23/batchnorm/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_23/batchnorm/mul_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Constant_36887" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 104" offset="4688152" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="functional_3/batch_normalization_23/batchnorm/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/batch_normalization_23/batchnorm/add_1:0,functional_3/dense_34/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Transpose_35187" type="Const" version="opset1">
			<data element_type="f32" shape="208, 104" offset="4688568" size="86528" />
			<output>
				<port id="0" precision="FP32">
					<dim>208</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="functional_3/dense_34/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>208</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_34/Tensordot/MatMul:0,functional_3/dense_34/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_36888" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 208" offset="4775096" size="832" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="functional_3/dense_34/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>208</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_34/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="functional_3/dense_34/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="functional_3/dense_34/Relu:0,functional_3/dense_35/Tensordot/transpose:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Transpose_35192" type="Const" version="opset1">
			<data element_type="f32" shape="40, 208" offset="4775928" size="33280" />
			<output>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="functional_3/dense_35/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>208</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>208</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/dense_35/Tensordot/MatMul:0,functional_3/dense_35/Tensordot:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_36889" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 40" offset="4809208" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Multiply_36493" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_36890" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 40" offset="4809368" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="functional_3/Mul_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="functional_3/Mul_14:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="functional_3/concat_6" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="Identity:0,functional_3/concat_6:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Identity:0" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="1" />
		<edge from-layer="2" from-port="2" to-layer="6" to-port="0" />
		<edge from-layer="2" from-port="3" to-layer="60" to-port="0" />
		<edge from-layer="2" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="2" from-port="3" to-layer="14" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="6" to-port="2" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="3" />
		<edge from-layer="6" from-port="4" to-layer="519" to-port="0" />
		<edge from-layer="6" from-port="4" to-layer="512" to-port="0" />
		<edge from-layer="6" from-port="4" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="14" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="14" to-port="2" />
		<edge from-layer="13" from-port="0" to-layer="14" to-port="3" />
		<edge from-layer="14" from-port="4" to-layer="261" to-port="0" />
		<edge from-layer="14" from-port="4" to-layer="251" to-port="0" />
		<edge from-layer="14" from-port="4" to-layer="41" to-port="0" />
		<edge from-layer="14" from-port="4" to-layer="15" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="18" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="36" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="2" />
		<edge from-layer="18" from-port="3" to-layer="424" to-port="0" />
		<edge from-layer="18" from-port="3" to-layer="67" to-port="0" />
		<edge from-layer="18" from-port="3" to-layer="31" to-port="0" />
		<edge from-layer="18" from-port="3" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="324" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="44" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="26" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="0" />
		<edge from-layer="29" from-port="1" to-layer="61" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="39" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="2" />
		<edge from-layer="36" from-port="3" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="2" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="41" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="44" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="49" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="61" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="56" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="3" />
		<edge from-layer="56" from-port="4" to-layer="61" to-port="2" />
		<edge from-layer="56" from-port="4" to-layer="418" to-port="0" />
		<edge from-layer="56" from-port="4" to-layer="523" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="58" from-port="0" to-layer="60" to-port="2" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="3" />
		<edge from-layer="60" from-port="4" to-layer="61" to-port="3" />
		<edge from-layer="60" from-port="4" to-layer="418" to-port="1" />
		<edge from-layer="60" from-port="4" to-layer="523" to-port="1" />
		<edge from-layer="61" from-port="4" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="70" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="78" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="85" from-port="1" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="92" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="109" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="114" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="129" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="145" from-port="1" to-layer="147" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="154" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="157" from-port="1" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="162" from-port="1" to-layer="164" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="166" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="181" from-port="1" to-layer="183" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="203" from-port="1" to-layer="205" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="210" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="225" from-port="1" to-layer="227" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="243" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="251" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="251" to-port="2" />
		<edge from-layer="250" from-port="0" to-layer="251" to-port="3" />
		<edge from-layer="251" from-port="4" to-layer="301" to-port="0" />
		<edge from-layer="251" from-port="4" to-layer="298" to-port="0" />
		<edge from-layer="251" from-port="4" to-layer="280" to-port="0" />
		<edge from-layer="251" from-port="4" to-layer="257" to-port="0" />
		<edge from-layer="251" from-port="4" to-layer="254" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="2" />
		<edge from-layer="254" from-port="3" to-layer="523" to-port="4" />
		<edge from-layer="254" from-port="3" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="269" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="256" from-port="2" to-layer="279" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="261" to-port="2" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="3" />
		<edge from-layer="261" from-port="4" to-layer="264" to-port="0" />
		<edge from-layer="261" from-port="4" to-layer="279" to-port="0" />
		<edge from-layer="261" from-port="4" to-layer="306" to-port="0" />
		<edge from-layer="261" from-port="4" to-layer="309" to-port="0" />
		<edge from-layer="261" from-port="4" to-layer="267" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="2" />
		<edge from-layer="264" from-port="3" to-layer="266" to-port="0" />
		<edge from-layer="264" from-port="3" to-layer="523" to-port="5" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="280" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="269" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="282" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="2" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="282" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="282" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="282" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="287" to-port="2" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="3" />
		<edge from-layer="287" from-port="4" to-layer="292" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="289" from-port="0" to-layer="291" to-port="2" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="3" />
		<edge from-layer="291" from-port="4" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="294" from-port="1" to-layer="319" to-port="2" />
		<edge from-layer="294" from-port="1" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="319" to-port="1" />
		<edge from-layer="296" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="2" />
		<edge from-layer="298" from-port="3" to-layer="302" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="2" />
		<edge from-layer="301" from-port="3" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="2" />
		<edge from-layer="306" from-port="3" to-layer="310" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="2" />
		<edge from-layer="309" from-port="3" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="319" to-port="3" />
		<edge from-layer="319" from-port="4" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="332" from-port="1" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="336" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="351" from-port="1" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="358" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="373" from-port="1" to-layer="375" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="380" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="1" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="612" to-port="2" />
		<edge from-layer="418" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="427" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="442" from-port="1" to-layer="444" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="449" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="1" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="473" to-port="0" />
		<edge from-layer="471" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="1" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="612" to-port="3" />
		<edge from-layer="509" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="510" from-port="0" to-layer="512" to-port="2" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="3" />
		<edge from-layer="512" from-port="4" to-layer="515" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="2" />
		<edge from-layer="515" from-port="3" to-layer="523" to-port="2" />
		<edge from-layer="516" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="3" />
		<edge from-layer="519" from-port="4" to-layer="522" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="2" />
		<edge from-layer="522" from-port="3" to-layer="523" to-port="3" />
		<edge from-layer="523" from-port="6" to-layer="525" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="528" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="530" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="542" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="547" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="552" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="1" to-layer="569" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="574" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="581" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="589" from-port="1" to-layer="591" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="4" />
		<edge from-layer="612" from-port="5" to-layer="613" to-port="0" />
	</edges>
	<rt_info>
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="tf" />
			<is_python_object value="True" />
		</conversion_parameters>
	</rt_info>
</net>
